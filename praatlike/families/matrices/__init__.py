"""Matrix, PatternList, ActivationList and SVD."""
