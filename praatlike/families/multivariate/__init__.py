"""Covariances, CCA, PCA, ICA, discriminant analysis and regression."""
