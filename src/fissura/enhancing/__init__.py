"""Enhancing files, and comparing the methods on them."""
