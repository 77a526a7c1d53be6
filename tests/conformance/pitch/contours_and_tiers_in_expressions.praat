# A contour or a tier needs only a time, and serves every channel. Output from Praat 6.3.07.
Create Sound from formula: "s", 1, 0, 0.5, 8000, ~ x * sin (2000 * x)
To Intensity: 100, 0, "yes"
tier = Create PitchTier: "p", 0, 0.5
Add point: 0.1, 100
Add point: 0.3, 200
appendInfoLine: fixed$ (Intensity_s (0.25), 4), " ", PitchTier_p (0.2), " ", object (tier, 9)
stereo = Create Sound from formula: "t", 2, 0, 0.5, 1000, ~ Intensity_s (x) + PitchTier_p (x)
appendInfoLine: fixed$ (object [stereo, 1, 220], 4), " ", fixed$ (object [stereo, 2, 220], 4)
Formula: ~ Intensity_s [col] + PitchTier_p [2]
appendInfoLine: fixed$ (object [stereo, 1, 20], 4), " ", fixed$ (object [stereo, 2, 20], 4)
#> 78.9340 150 200
#> 237.5543 237.5543
#> 276.3702 276.3702
