"""Table and TableOfReal."""
