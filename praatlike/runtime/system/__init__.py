"""The only way from a script to files and programs."""
