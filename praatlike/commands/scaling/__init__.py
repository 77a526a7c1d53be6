"""Commands of configurations, their transforms, and multidimensional scaling."""
