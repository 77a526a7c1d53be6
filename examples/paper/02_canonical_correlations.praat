# Which weighted sums of the frequencies and of the levels correlate most?
form Canonical correlations
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal vowels" 01_correlations.praat 'folder$'
call heading 2. Canonical correlations between frequencies and levels

To CCA... 3    ▶ The first three columns against the others.
call tabulatePairs "logF1 logF2 logF3 L1 L2 L3" Table 3: correlations and weights

call weights 1 y log %F_
call weights 2 x %L_
call figure 2 2 the first (solid) and second (dotted) weights

procedure weights .side .set$ .variable$
    call panel .side
    Draw eigenvector... '.set$' 1 no 0 0 -1 1 2 + yes no
    Dotted line
    Draw eigenvector... '.set$' 2 no 0 0 -1 1 2 o yes no
    Solid line
    Draw inner box
    Marks left... 5 yes yes no
    Text left... yes Weight
    for .i to 3
        One mark bottom... .i no yes no '.variable$''.i'
    endfor
endproc
