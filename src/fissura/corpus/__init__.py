"""Labelled images in one shape, and the ways into and out of it."""
