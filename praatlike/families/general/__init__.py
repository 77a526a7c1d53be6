"""Commands for objects of any type, and those that need no selection."""
