# A net of 600 weights that learns the 12 vowels. Prints 1 if learning was as good.
random_initializeWithSeedUnsafelyButPredictably (1)
Create TableOfReal (Pols 1973): "yes"
Formula: ~ if col < 4 then log10 (self) / 4 else self / 60 fi
To PatternList and Categories: 0, 0, 0, 0
patterns = selected ("PatternList")
categories = selected ("Categories")
net = To FFNet: 20, 14
plusObject: patterns, categories
Learn: 1200, 1e-12, "Minimum-squared-error"
selectObject: net
cost = Get minimum
writeInfoLine: cost < 92
