"""The mathematics of sounds and of their analyses."""
