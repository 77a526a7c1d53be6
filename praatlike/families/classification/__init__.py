"""ClassificationTable and Confusion."""
