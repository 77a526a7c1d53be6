# From a CSV file of formants to a figure: how much does speaker normalization separate vowels?

form: "Vowel study"
    sentence: "Measurements", "dutch_vowels.csv"
    sentence: "Figure", "vowels.png"
endform

table = Read Table from comma-separated file: measurements$
tokens = Get number of rows
writeInfoLine: tokens, " vowels, classified from F1 and F2 by leave-one-out:"
Erase all

Select outer viewport: 0, 4.5, 0, 4
@study: "Hertz", 3100, 400, 1300, 150
Marks bottom every: 1, 500, "yes", "yes", "no"
Marks left every: 1, 200, "yes", "yes", "no"

# Lobanov's normalization: z-scores within each speaker.
selectObject: table
Standardize columns within groups: "F1 F2", "speaker"
Select outer viewport: 4.5, 9, 0, 4
@study: "Normalized", 2.4, -2, 3.2, -2
Marks bottom every: 1, 1, "yes", "yes", "no"
Marks left every: 1, 1, "yes", "yes", "no"

Select outer viewport: 0, 9, 0, 4
Save as 300-dpi PNG file: figure$
appendInfoLine: "Saved ", figure$

# Phoneticians let both axes run backwards, so that the plot looks like a mouth facing left.
procedure study: .title$, .left, .right, .bottom, .top
    selectObject: table
    Down to TableOfReal: "vowel"
    .f2 = Get column index: "F2"
    .f1 = Get column index: "F1"
    .formants = Extract column ranges: { .f2, .f1 }
    Grey
    Draw scatter plot: 1, 2, 0, 0, .left, .right, .bottom, .top, 6, "yes", "+", "no"

    To Discriminant
    Navy
    Line width: 2
    Draw sigma ellipses: 1, "no", 1, 2, .left, .right, .bottom, .top, 16, "no"
    Line width: 1

    selectObject: .formants
    To ClassificationTable (leave-one-out): "yes", "yes"
    To Confusion: "yes"
    .correct = Get fraction correct
    appendInfoLine: "  ", .title$, ": ", percent$ (.correct, 1), " correct"

    Draw inner box
    Text top: "no", "##" + .title$ + "#: " + fixed$ (100 * .correct, 1) + "\%  correct"
    Text bottom: "yes", "%F_2"
    Text left: "yes", "%F_1"
endproc
