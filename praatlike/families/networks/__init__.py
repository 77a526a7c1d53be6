"""Feed-forward neural nets."""
