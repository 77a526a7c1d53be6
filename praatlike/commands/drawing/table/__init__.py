"""The plots of a Table."""
