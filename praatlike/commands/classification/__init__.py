"""The commands of Categories, ClassificationTable and Confusion."""
