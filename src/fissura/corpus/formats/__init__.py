"""One module for each label format: `find` picks its files, `read` and `write` do the rest."""
