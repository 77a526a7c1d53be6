#~ 1e-9
# The result is the start, moved.
Create Configuration: "true", 5, 2, ~ sin (row * row * col + col)
To Distance
dissimilarity = To Dissimilarity
@sample: "start", 5, 2, 1
To Configuration
plusObject: dissimilarity
To Configuration (absolute mds): 1e-12, 3, 1
@show
include show.inc
#> Configuration true_absolute
#>  [v1] [v2]
#> [r1] 0.5477618852260214 1.3759406081109689
#> [r2] 0.2929594748864687 -0.6579973904135781
#> [r3] -0.5365202994906395 -0.7787324680087518
#> [r4] 0.642477882990125 -0.6068959599223477
#> [r5] -0.9466789436119754 0.6676852102337082
