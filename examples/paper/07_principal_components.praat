# Where does each vowel lie in the plane of the first two principal components?
form Principal components
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal scaled" 04_scaling.praat 'folder$'
call heading 7. The principal components

To PCA
fraction = Get fraction variance accounted for... 1 2
percent = 100 * fraction
printline Two components account for 'percent:1'% of the variance (paper: 95.8%).

plus TableOfReal scaled
To Configuration... 2
Rename... components
To TableOfReal
