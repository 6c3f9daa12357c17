"""From footage to a measured list of defects, each counted once."""
