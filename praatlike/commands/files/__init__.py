"""Reading, saving and listing files."""
