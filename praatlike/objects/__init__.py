"""The base classes of all types. The types themselves are in `families`."""
