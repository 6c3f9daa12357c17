"""Scores, comparisons and the pictures that explain them."""
