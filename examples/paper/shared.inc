# What the ten scripts have in common. The procedures that write expect `folder$` from the form.

# Select an object. If it is not there yet, first execute the script that makes it.
procedure obtain .object$ .script$
    nocheck select '.object$'
    .present$ = if numberOfSelected () = 1 then selected$ () else "" fi
    if .present$ <> .object$
        execute '.script$'
        select '.object$'
    endif
endproc

procedure heading .text$
    printline
    printline == '.text$' ==
endproc

# Print the selected table.
procedure tabulate .title$
    .rows = Get number of rows
    .columns = Get number of columns
    printline '.title$'
    for .row from 0 to .rows
        .text$ = ""
        if .row
            .text$ = Get row label... .row
        endif
        .line$ = "  " + left$ (.text$ + "        ", 8)
        for .column to .columns
            if .row
                .value = Get value... .row .column
                .text$ = if abs (.value) < 0.0005 then "0.000" else fixed$ (round (.value * 1000) / 1000, 3) fi
            else
                .text$ = Get column label... .column
            endif
            .line$ += right$ ("         " + .text$, 9)
        endfor
        printline '.line$'
    endfor
endproc

procedure labelColumns .labels$
    .labels$# = splitByWhitespace$# (.labels$)
    for .column to size (.labels$#)
        .label$ = .labels$# [.column]
        Set column label (index)... .column '.label$'
    endfor
endproc

# Print a row for each canonical pair of the selected CCA: its correlation, then its weights.
procedure tabulatePairs .labels$ .title$
    .cca = selected ()
    .count = Get number of correlations
    .table = Create TableOfReal... pairs .count 1+2*.count
    call labelColumns rho '.labels$'
    for .pair to .count
        select .cca
        .cell [0] = Get correlation... .pair
        for .i to .count
            .cell [.i] = Get eigenvector element... y .pair .i
            .cell [.count + .i] = Get eigenvector element... x .pair .i
        endfor
        select .table
        Set row label (index)... .pair pair '.pair'
        Formula... if row = .pair then .cell [col - 1] else self fi
    endfor
    call tabulate '.title$'
    Remove
    select .cca
endproc

# Draw in the left (1) or the right (2) half of a figure.
procedure panel .side
    Select outer viewport... (.side-1)*5 .side*5 0 4.5
endproc

# Plot two columns of the selected table as row labels, with equal scales on both axes.
procedure scatter .x .y .xTitle$ .yTitle$
    .table = selected ()
    .rows = Get number of rows
    .x# = zero# (.rows)
    .y# = zero# (.rows)
    .x# ~ object [.table, col, .x]
    .y# ~ object [.table, col, .y]
    .reach = 0.55 * max (max (.x#) - min (.x#), max (.y#) - min (.y#))
    .xMid = (min (.x#) + max (.x#)) / 2
    .yMid = (min (.y#) + max (.y#)) / 2
    Draw scatter plot... .x .y 0 0 .xMid-.reach .xMid+.reach .yMid-.reach .yMid+.reach 8 yes + no
    Draw inner box
    .step = 10 ^ floor (log10 (.reach))
    .step *= if .reach > 5 * .step then 2 else if .reach > 2 * .step then 1 else 0.5 fi fi
    Marks left every... 1 .step yes yes no
    Marks bottom every... 1 .step yes yes no
    Text bottom... yes '.xTitle$'
    Text left... yes '.yTitle$'
endproc

# Set `.path$` to a file in the output folder, which is created if it is missing.
procedure output .name$
    .folder$ = replace$ (folder$, "\", "/", 0)
    if not index_regex (.folder$, "^(/|~|[A-Za-z]:)")
        .folder$ = defaultDirectory$ + "/" + .folder$
    endif
    createDirectory (.folder$)
    .path$ = .folder$ + "/" + .name$
endproc

# Save what was drawn in one panel or two, and start afresh.
procedure figure .number .panels .title$
    call output figure'.number'.png
    Select outer viewport... 0 .panels*5 0 4.5
    Save as 300-dpi PNG file... 'output.path$'
    Erase all
    printline Figure '.number', '.title$': 'output.path$'
endproc
