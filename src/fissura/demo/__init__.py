"""The synthetic survey: scenes of known geometry, generated from a seed."""
