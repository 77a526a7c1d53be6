#~ 1e-9
# Arguments that point at nothing, which Praat lets pass.
@sample: "t", 5, 2, 1
To PCA
Get fraction variance accounted for: 2, 3
Create Configuration: "c", 3, 2, ~ row * col
nowarn Rotate: 1, 3, 45
nowarn Invert dimension: 3
Normalize: -1, "yes"
@show
Create FFNet: "net", 2, 3, 2, 0
Select biases: 1
nowarn Select biases: 3
@showInfo
Create simple Covariance: "c", "2 1 3", "1 2", 10
short = nowarn Get probability at position: "1"
long = nowarn Get probability at position: "1 0 5"
appendInfoLine: short, " ", long
To TableOfReal (random sampling): -1
Get number of rows
Create Table with column names: "t", 1, "a b"
Formula (column range): "a", "b", ~ col
nowarn Formula (column range): "b", "a", ~ 0
List: "no"
Get median absolute deviation: "b"
Report robust statistics: "b", 1.5, 1e-6, 30
Extract rows where column (text): "a", "contains a word equal to", ""
Get number of rows
patterns = Create PatternList: "p", 4, 2
@categories: "c", "uia"
plusObject: patterns
To FFNet: 0, 0
appendInfoLine: selected$ ()
include show.inc
#> 0
#> Configuration c
#>  [dimension 1] [dimension 2]
#> [1] -0.7071067811865475 -0.7071067811865475
#> [2] 0 0
#> [3] 0.7071067811865475 0.7071067811865475
#> Number of layers: 2
#> Total number of units: 7
#>    Number of units in layer 2 (output): 3
#>    Number of units in layer 1 (hidden): 2
#>    Number of units in input: 2
#> Outputs are linear: no
#> Number of weights: 15 (2 selected)
#> Number of nodes: 9
#>
#> 0.03198155263310791 0.03198155263310791
#> 10 rows
#> a	b
#> 1	2
#> --undefined--
#> Location: 2
#> Scale: --undefined--
#> 1 rows
#> FFNet 4-3
