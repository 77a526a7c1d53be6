# Do the hidden units and the principal components span the same plane?
form Canonical variates
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal both" 08_comparison.praat 'restarts' 'folder$'
call heading 9. Canonical correlations between hidden units and components

cca = To CCA... 2
call pairs node1 node2 pc1 pc2
paper## = table5##
call tabulate Table 5: correlations and weights
printline Both correlations are 1.000 from any start. The weights depend on it.
Remove

call directions 1 y node (activation)
call directions 2 x pc (principal component)
call figure 6 2 both planes with the weights of each pair

plus TableOfReal both
To TableOfReal (scores)... 2
Standardize columns
call panel 1
call scatter 1 2 "%y_1 (hidden units, standardized)" %y_2
call panel 2
call scatter 3 4 "%x_1 (components, standardized)" %x_2
call figure 7 2 the canonical variates

procedure directions .side .set$ .axis$ .unit$
    call panel .side
    select TableOfReal both
    call scatter 2*.side-1 2*.side "'.axis$'1 '.unit$'" '.axis$'2 '.unit$'
    select cca
    Line width... 3
    for .pair to 2
        .dx = Get eigenvector element... '.set$' .pair 1
        .dy = Get eigenvector element... '.set$' .pair 2
        .x = scatter.xMid
        .y = scatter.yMid
        Draw arrow... .x .y .x+.dx*0.8*scatter.reach .y+.dy*0.8*scatter.reach
        Dashed line
    endfor
    call legend 2 pair 2
    Solid line
    call legend 1 pair 1
    Line width... 1
endproc
