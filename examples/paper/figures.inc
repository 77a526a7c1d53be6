# Drawing and saving figures of one or two square panels.

# Draw in the left (1) or the right (2) half of a figure.
procedure panel .side
    Font size... 12
    Select inner viewport... .side*5-4.05 .side*5-0.55 0.45 3.95
endproc

procedure frame .xTitle$ .yTitle$
    Black
    Draw inner box
    Text bottom... yes '.xTitle$'
    Text left... yes '.yTitle$'
endproc

# Plot two columns of the selected table as vowels, with equal scales on both axes.
procedure scatter .x .y .xTitle$ .yTitle$
    .table = selected ()
    .rows = Get number of rows
    .x# = zero# (.rows)
    .y# = zero# (.rows)
    .x# ~ object [.table, col, .x]
    .y# ~ object [.table, col, .y]
    .reach = 0.57 * max (max (.x#) - min (.x#), max (.y#) - min (.y#))
    .xMid = (min (.x#) + max (.x#)) / 2
    .yMid = (min (.y#) + max (.y#)) / 2
    Axes... .xMid-.reach .xMid+.reach .yMid-.reach .yMid+.reach

    # Each speaker has the twelve vowels in one order. Neighbours in the plane differ in colour.
    .colours## = {
    ... { 0.00, 0.35, 0.70 }, { 0.35, 0.35, 0.35 }, { 0.80, 0.35, 0.00 }, { 0.00, 0.50, 0.50 },
    ... { 0.00, 0.50, 0.20 }, { 0.00, 0.35, 0.70 }, { 0.75, 0.10, 0.15 }, { 0.55, 0.25, 0.65 },
    ... { 0.35, 0.35, 0.35 }, { 0.80, 0.35, 0.00 }, { 0.55, 0.25, 0.65 }, { 0.00, 0.50, 0.50 } }
    for .row to .rows
        .vowel$ = Get row label... .row
        Colour: row# (.colours##, (.row - 1) mod 12 + 1)
        Text special: .x# [.row], "centre", .y# [.row], "half", "Times", 8, "0", .vowel$
    endfor

    .step = 10 ^ floor (log10 (.reach))
    .step *= if .reach > 5 * .step then 2 else if .reach > 2 * .step then 1 else 0.5 fi fi
    Marks left every... 1 .step yes yes no
    Marks bottom every... 1 .step yes yes no
    call frame "'.xTitle$'" '.yTitle$'
endproc

# Explain the present line type and colour, in a row above the panel. This changes the axes.
procedure legend .place .text$
    Axes... 0 1 0 1
    .left = (.place - 1) / 2
    Draw line... .left 1.05 .left+0.12 1.05
    Black
    Text... .left+0.14 left 1.05 half '.text$'
endproc

# Save what was drawn in one panel or two, as PNG and as PDF, and start afresh.
procedure figure .number .panels .title$
    call output figure'.number'
    Select outer viewport... 0 .panels*5 0 4.5
    Save as 300-dpi PNG file... 'output.path$'.png
    Save as PDF file... 'output.path$'.pdf
    Erase all
    printline Figure '.number', '.title$': 'output.path$'.png
endproc
