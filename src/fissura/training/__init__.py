"""Fitting a network to a corpus, and exporting it as a bundle."""
