#~ 1e-9
# A Covariance that is no longer square can still be saved and read.
@sample: "t", 6, 3, 1
To Covariance
Remove row (index): 2
Save as text file: "part.txt"
Read from file: "part.txt"
deleteFile: "part.txt"
@show
last = Get centroid element: 3
appendInfoLine: last
include show.inc
#> Covariance part
#>  [v1] [v2] [v3]
#> [v1] 13.210416666666665 8.372916666666667 7.229166666666667
#> [v3] 7.229166666666667 6.804166666666665 5.441666666666666
#> 10.666666666666666
