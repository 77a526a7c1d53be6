"""The commands of Matrix."""
