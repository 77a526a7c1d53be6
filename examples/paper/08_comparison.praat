# How do the hidden units correlate with the principal components?
form Comparison
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal hidden" 06_hidden_layer.praat 'restarts' 'folder$'
call obtain "TableOfReal components" 07_principal_components.praat 'folder$'
call heading 8. Hidden units and principal components

plus TableOfReal hidden
Append columns
Rename... both
To Correlation
paper## = table4##
paper## ~ if col > row then self else undefined fi
call tabulate Table 4, upper part: correlations
printline How the nodes lie in their plane depends on the random start, and so do their correlations.
