# Multidimensional scaling of 120 points. Prints 1 if the fit was as good.
Create Configuration: "points", 120, 3, ~ sin (row * (col + 0.7) * 1.3) / col
To Distance
Formula: ~ self ^ 1.5 * (1 + 0.1 * sin (row * col))
dissimilarity = To Dissimilarity
To Configuration (monotone mds): 2, "Primary approach", 1e-9, 60, 1
plusObject: dissimilarity
stress = Get stress (monotone mds): "Primary approach", "Normalized"
writeInfoLine: stress < 0.012
