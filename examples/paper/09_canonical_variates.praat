# Do the hidden units and the principal components span the same plane?
form Canonical variates
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal both" 08_comparison.praat 'restarts' 'folder$'
call heading 9. Canonical correlations between hidden units and components

cca = To CCA... 2
call tabulatePairs "node1 node2 pc1 pc2" Table 5: correlations and weights

call directions 1 y node
call directions 2 x pc
call figure 6 2 both planes with the first (solid) and second (dotted) weights

plus TableOfReal both
To TableOfReal (scores)... 2
call panel 1
call scatter 1 2 "%y_1 (hidden units)" %y_2
call panel 2
call scatter 3 4 "%x_1 (components)" %x_2
call figure 7 2 the canonical variates

procedure directions .side .set$ .axis$
    call panel .side
    select TableOfReal both
    call scatter 2*.side-1 2*.side '.axis$'1 '.axis$'2
    select cca
    Red
    Line width... 2
    for .pair to 2
        .dx = Get eigenvector element... '.set$' .pair 1
        .dy = Get eigenvector element... '.set$' .pair 2
        .x = scatter.xMid
        .y = scatter.yMid
        Draw arrow... .x .y .x+.dx*0.8*scatter.reach .y+.dy*0.8*scatter.reach
        Dotted line
    endfor
    Solid line
    Line width... 1
    Black
endproc
