"""One module for each label format: `find` picks its files from a listing, `read` reads them."""
