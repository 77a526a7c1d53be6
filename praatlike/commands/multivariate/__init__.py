"""The commands of SSCP, Covariance, Correlation, Eigen, PCA, CCA, Discriminant and their kin."""
