"""The analyses of covariance structure: principal, canonical, discriminant and their kin."""
