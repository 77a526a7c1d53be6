"""The commands of TableOfReal, most of which also serve the types that derive from it."""
