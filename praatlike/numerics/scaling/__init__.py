"""Points in a space: matching them, rotating them, and finding them from dissimilarities."""
