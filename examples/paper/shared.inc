# What the ten scripts have in common. The procedures that write expect `folder$` from the form.
include published.inc
include figures.inc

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

# Print the selected table, and below each row that of `paper##`, which the caller sets first.
paper## = zero## (0, 0)
procedure tabulate .title$
    .rows = Get number of rows
    .columns = Get number of columns
    printline '.title$'
    .line$ = "         "
    for .column to .columns
        .label$ = Get column label... .column
        .line$ += right$ ("         " + .label$, 9)
    endfor
    printline '.line$'
    for .row to .rows
        .label$ = Get row label... .row
        .ours$ = left$ ("  " + .label$ + "       ", 9)
        .theirs$ = "    paper"
        for .column to .columns
            .value = Get value... .row .column
            call cell .value
            .ours$ += cell.text$
            .value = paper## [.row, .column]
            call cell .value
            .theirs$ += cell.text$
        endfor
        appendInfoLine: .ours$
        if index (.theirs$, ".")
            appendInfoLine: replace_regex$ (.theirs$, " +$", "", 1)
        endif
    endfor
endproc

# Set `.text$` to the paper's value in parentheses, unless that is "none".
procedure beside .value$
    .text$ = if .value$ = "none" then "" else " (paper: " + .value$ + ")" fi
endproc

procedure cell .value
    .text$ = if abs (.value) < 0.0005 then "0.000" else fixed$ (round (.value * 1000) / 1000, 3) fi
    .text$ = right$ ("         " + if .value = undefined then "" else .text$ fi, 9)
endproc

procedure labelColumns .labels$
    .labels$# = splitByWhitespace$# (.labels$)
    for .column to size (.labels$#)
        .label$ = .labels$# [.column]
        Set column label (index)... .column '.label$'
    endfor
endproc

# Make a table with a row for each pair of the selected CCA: its correlation, then its weights.
procedure pairs .labels$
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
endproc

# Make a Configuration of the vowels at the hidden layer of the net with this name.
procedure hiddenLayer .net$
    select FFNet '.net$'
    plus Pattern scaled
    .activations = To Activation... 1
    # A copy of the table keeps the vowel labels, which activations lack.
    select TableOfReal scaled
    Select columns where row... "1:2" 1
    Rename... '.net$'
    Formula... object [.activations, row, col]
    call labelColumns node1 node2
    To Configuration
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
