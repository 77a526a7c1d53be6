# Output from Praat 6.3.07.
sound = Create Sound from formula: "s", 1, 1, 2, 100, ~ 0
intervals = To IntervalTier
selectObject: sound
To TextTier
plusObject: intervals
Into TextGrid
Get end time of interval: 1, 1
Get number of points: 2
Insert boundary: 1, 1.25
Insert boundary: 1, 1.5
Set interval text: 1, 2, "a"
To DurationTier: 1, 3, 0.0625, 0.125, "is equal to", "a"
Get number of points
Get target duration: 1, 2
#> 2 seconds
#> 0 (points
#> 4 points
#> 1.3125 seconds
