"""Labels drafted by a model or by edge detection, for a person to correct."""
