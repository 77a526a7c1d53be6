"""The commands of Permutation."""
