# Formulas that call distributions and special functions.
Create TableOfReal: "t", 400000, 4
Formula: ~ (row mod 997) / 200 + col / 10
Formula: ~ studentQ (self, 10 + col) + chiSquareQ (self, col) + erf (self) + lnGamma (self) + hertzToBark (self)
m = Get column mean (index): 3
writeInfoLine: fixed$ (m, 7)
