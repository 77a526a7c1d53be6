# Which weighted sums of the frequencies and of the levels correlate most?
form Canonical correlations
    sentence Folder output
endform
include shared.inc
call obtain "TableOfReal vowels" 01_correlations.praat 'folder$'
call heading 2. Canonical correlations between frequencies and levels

cca = To CCA... 3    ▶ The first three columns against the others.
call pairs logF1 logF2 logF3 L1 L2 L3
paper## = table3##
for pair to 3
    first = Get value... pair 2
    if first * paper## [pair, 2] < 0    ▶ The sign of a pair is free.
        Formula... if row = pair and col > 1 then -self else self fi
    endif
endfor
call tabulate Table 3: correlations and weights, each pair signed as in the paper

call weights 1 2 "log %F_" Formant frequency
call weights 2 5 "%L_" Formant level
call figure 2 2 the weights of the first two pairs
Remove
select cca

procedure weights .side .column .variable$ .title$
    call panel .side
    for .pair to 2
        .colour$ = if .pair = 1 then "Navy" else "Maroon" fi
        Axes... 0.7 3.3 -1.1 1.1
        Colour... '.colour$'
        Line width... 2.5
        for .i to 3
            .weight [.i] = Get value... .pair .column+.i-1
            Paint circle (mm)... '.colour$' .i .weight[.i] 2
        endfor
        Draw line... 1 .weight[1] 2 .weight[2]
        Draw line... 2 .weight[2] 3 .weight[3]
        call legend .pair pair '.pair'
        Dashed line
    endfor
    Solid line
    Line width... 1
    Axes... 0.7 3.3 -1.1 1.1
    Marks left every... 1 0.5 yes yes no
    One mark left... 0 no no yes
    for .i to 3
        One mark bottom... .i no yes no '.variable$''.i'
    endfor
    call frame "'.title$'" Weight
endproc
