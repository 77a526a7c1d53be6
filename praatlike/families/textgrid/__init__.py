"""TextGrid, its tiers, and WordList."""
