# From a CSV file of formants to a figure: how much does speaker normalization separate vowels?

form: "Vowel study"
    sentence: "Measurements", "dutch_vowels.csv"
    sentence: "Figure", "vowels.png"
endform

Read from file: measurements$
table = Extract complete rows: "speaker vowel F1 F2"
tokens = Get number of rows
writeInfoLine: tokens, " vowels, classified from F1 and F2 by leave-one-out:"
Erase all
Font size: 11

colours## = {
... { 0.80, 0.35, 0.00 }, { 0.55, 0.25, 0.65 }, { 0.00, 0.35, 0.70 }, { 0.00, 0.50, 0.20 },
... { 0.80, 0.35, 0.00 }, { 0.75, 0.10, 0.15 }, { 0.00, 0.50, 0.20 }, { 0.00, 0.50, 0.50 },
... { 0.55, 0.25, 0.65 }, { 0.35, 0.35, 0.35 }, { 0.80, 0.35, 0.00 }, { 0.00, 0.35, 0.70 } }

Select outer viewport: 0.1, 4.5, 0, 3.75
@study: "Hertz", "Hz", 3100, 400, 1300, 150
Marks bottom every: 1, 500, "yes", "yes", "no"
Marks left every: 1, 200, "yes", "yes", "no"

# Lobanov's normalization: z-scores within each speaker.
selectObject: table
Standardize columns within groups: "F1 F2", "speaker"
Select outer viewport: 4.6, 9, 0, 3.75
@study: "Normalized", "%z-score", 2.4, -2, 3.2, -2
Marks bottom every: 1, 1, "yes", "yes", "no"
Marks left every: 1, 1, "yes", "yes", "no"

Select outer viewport: 0, 9, 0, 4
Text bottom: "yes", "Each dot is a token. The ellipses lie one standard deviation from each vowel's mean."
Save as 300-dpi PNG file: figure$
appendInfoLine: "Saved ", figure$

# Phoneticians let both axes run backwards, so that the plot looks like a mouth facing left.
procedure study: .title$, .unit$, .left, .right, .bottom, .top
    selectObject: table
    .formants = Down to TableOfReal (columns): "F2 F1", "vowel"
    To ClassificationTable (leave-one-out): "yes", "yes"
    To Confusion: "yes"
    .correct = Get fraction correct
    appendInfoLine: "  ", .title$, ": ", percent$ (.correct, 1), " correct"

    selectObject: .formants
    To Discriminant
    .means = Extract group centroids
    .count = Get number of rows
    .x# = zero# (.count)
    .y# = zero# (.count)
    for .i to .count
        selectObject: .means
        .vowel$ [.i] = Get row label: .i
        .x# [.i] = (object [.means, .i, 1] - .left) / (.right - .left)
        .y# [.i] = (object [.means, .i, 2] - .bottom) / (.top - .bottom)
        selectObject: .formants
        Extract rows where label: "is equal to", .vowel$ [.i]
        Colour: 0.6 + 0.4 * row# (colours##, (.i - 1) mod 12 + 1)
        Draw scatter plot: 1, 2, 0, 0, .left, .right, .bottom, .top, 6, "no", "•", "no"
        .scatter [.i] = To SSCP: 0, 0, 0, 0
    endfor

    Line width: 2
    for .i to .count
        Colour: row# (colours##, (.i - 1) mod 12 + 1)
        selectObject: .scatter [.i]
        Draw sigma ellipse: 1, 1, 2, .left, .right, .bottom, .top, "no"
    endfor
    Line width: 1

    @spread: .x#, .y#, 0.05
    Axes: 0, 1, 0, 1
    for .i to .count
        Colour: 0.8 * row# (colours##, (.i - 1) mod 12 + 1)
        .x = spread.x# [.i]
        .y = spread.y# [.i]
        Paint circle (mm): "white", .x, .y, 3.4
        Text special: .x, "centre", .y + 0.004, "half", "Times", 14, "0", .vowel$ [.i]
    endfor
    Axes: .left, .right, .bottom, .top

    Draw inner box
    Text top: "no", "##" + .title$ + "#: " + fixed$ (100 * .correct, 1) + "\%  correct"
    Text bottom: "yes", "%F_2 (" + .unit$ + ")"
    Text left: "yes", "%F_1 (" + .unit$ + ")"
endproc

# Push labels that are closer than some distance apart, each by half of what is lacking.
procedure spread: .x#, .y#, .distance
    for .round to 10
        for .i to size (.x#)
            for .j to .i - 1
                .dx = .x# [.i] - .x# [.j]
                .dy = .y# [.i] - .y# [.j]
                .push = max (.distance - sqrt (.dx ^ 2 + .dy ^ 2), 0) / 2
                .angle = arctan2 (.dy, .dx)
                .x# [.i] += .push * cos (.angle)
                .y# [.i] += .push * sin (.angle)
                .x# [.j] -= .push * cos (.angle)
                .y# [.j] -= .push * sin (.angle)
            endfor
        endfor
    endfor
endproc
