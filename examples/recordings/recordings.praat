# From a folder of recordings to a table of vowels, and to the question of Weenink (2003):
# how closely do the frequencies of the formants go together with their levels?

form: "From recordings to canonical correlations"
    folder: "Recordings", "speech"
    folder: "Results", "output"
    sentence: "Tier", "phones"
    sentence: "Vowels", "^(?i[aeiouy])|^[æøœɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏ]"
endform

# A formant's level is that of a band around it, wide enough to hold a harmonic.
band = 300
shortest_vowel = 0.04

table = Create Table with column names: "vowels", 0, "file vowel start end F0 F1 F2 F3 L1 L2 L3"
tokens = 0
shows_labels = 0
Erase all
clearinfo

files$# = fileNames$# (recordings$ + "/*")
for file to size (files$#)
    if index_regex (files$# [file], "^[^.].*\.(?iwav|flac|aiff?|mp3)$")
        @measure_recording: files$# [file]
    endif
endfor
if tokens = 0
    exitScript: "There are no vowels in the recordings in """, recordings$, """. Check the folder, and the pattern for vowels."
endif

createFolder: results$
selectObject: table
Save as comma-separated file: results$ + "/vowels.csv"
if tokens < 8
    exitScript: "The table is saved, but ", tokens, " vowels are too few to correlate six measures. Add recordings."
endif

@correlate
Select outer viewport: 0, 9, 0, 7
Save as 300-dpi PNG file: results$ + "/vowels.png"
appendInfoLine: "Saved vowels.csv and vowels.png"


procedure measure_recording: .file$
    sound = Read from file: recordings$ + "/" + .file$
    .duration = Get total duration
    if .duration < 0.1
        appendInfoLine: .file$, ": too short, skipped"
        removeObject: sound
    else
        # Higher voices tend to come from shorter vocal tracts, which have higher formants.
        pitch = To Pitch: 0, 75, 500
        .median = Get quantile: 0, 0, 0.5, "Hertz"
        .ceiling = if .median > 160 then 5500 else 5000 fi
        selectObject: sound
        formant = To Formant (burg): 0, 5, .ceiling, 0.025, 50

        @find_intervals: .file$
        .kind$ = if is_annotated then " labelled" else " unlabelled" fi
        .before = tokens
        .skipped = 0
        .intervals = Get number of intervals: 1
        for .interval to .intervals
            selectObject: grid
            .label$ = Get label of interval: 1, .interval
            if index_regex (.label$, vowels$) or (.label$ = "V" and not is_annotated)
                .start = Get start time of interval: 1, .interval
                .end = Get end time of interval: 1, .interval
                @measure_vowel: .file$, .label$, .start, .end
                .skipped += not measure_vowel.is_usable
            endif
        endfor
        appendInfoLine: .file$, ": ", tokens - .before, .kind$, " vowels; skipped ", .skipped, " as short or voiceless"

        # The figure shows the first recording that has labels, or else the first of all.
        if tokens > .before and (.before = 0 or (is_annotated and not shows_labels))
            shows_labels = is_annotated
            @draw_recording: .file$, object [table, .before + 1, "start"]
        endif
        removeObject: sound, pitch, formant, grid
    endif
endproc

# Leaves `grid` selected, with one tier: that of the TextGrid, or else the loudest stretches.
procedure find_intervals: .file$
    .path$ = recordings$ + "/" + left$ (.file$, rindex (.file$, ".")) + "TextGrid"
    is_annotated = fileReadable (.path$)
    if is_annotated
        .whole = Read from file: .path$
        .tiers = Get number of tiers
        .found = 0
        for .tier to .tiers
            .name$ = Get tier name: .tier
            if .name$ = tier$ and .found = 0
                .found = .tier
            endif
        endfor
        if .found = 0
            exitScript: .path$, " has no tier """, tier$, """. Give the name of the tier that has the vowels."
        endif
        grid = Extract one tier: .found
        removeObject: .whole
    else
        selectObject: sound
        grid = To TextGrid (silences): 100, 0, -9, 0.02, shortest_vowel, "", "V"
    endif
endproc

# The middle half of a vowel has the least of its neighbours.
procedure measure_vowel: .file$, .label$, .start, .end
    .from = .start + (.end - .start) / 4
    .to = .end - (.end - .start) / 4
    selectObject: pitch
    .f0 = Get quantile: .from, .to, 0.5, "Hertz"
    selectObject: formant
    .f# = zero# (3)
    for .i to 3
        .f# [.i] = Get quantile: .i, .from, .to, "hertz", 0.5
    endfor

    .is_usable = .end - .start >= shortest_vowel and .f0 + sum (.f#) <> undefined
    if .is_usable
        selectObject: sound
        .part = Extract part: .start, .end, "Hanning", 1, "no"
        .spectrum = To Spectrum: "yes"
        .whole = Get band energy: 0, 0
        .level# = zero# (3)
        for .i to 3
            .energy = Get band energy: .f# [.i] - band / 2, .f# [.i] + band / 2
            # As in the paper, in dB below the level of the whole vowel.
            .level# [.i] = 10 * log10 (.whole / .energy)
        endfor
        removeObject: .part, .spectrum

        selectObject: table
        Append row
        tokens += 1
        Set string value: tokens, "file", .file$
        Set string value: tokens, "vowel", .label$
        Set string value: tokens, "start", fixed$ (.start, 3)
        Set string value: tokens, "end", fixed$ (.end, 3)
        Set numeric value: tokens, "F0", round (.f0)
        for .i to 3
            Set numeric value: tokens, "F" + string$ (.i), round (.f# [.i])
            Set string value: tokens, "L" + string$ (.i), fixed$ (.level# [.i], 1)
        endfor
    endif
endproc

# The paper's first two scripts, on these vowels.
procedure correlate
    selectObject: table
    Down to TableOfReal: "vowel"
    .f1 = Get column index: "F1"
    .measures = Extract column ranges: from_to# (.f1, .f1 + 5)
    Select outer viewport: 0, 4.5, 3.8, 7
    Draw scatter plot: 2, 1, 0, 0, 3500, 500, 1200, 100, 12, "yes", "+", "no"
    Draw inner box
    Marks bottom every: 1, 500, "yes", "yes", "no"
    Marks left every: 1, 200, "yes", "yes", "no"
    Text bottom: "yes", "%F_2 (Hz)"
    Text left: "yes", "%F_1 (Hz)"

    Formula: ~ if col < 4 then log10 (self) else self fi
    Standardize columns
    .cca = To CCA: 3
    appendInfoLine: "Canonical correlations of log F1-F3 with L1-L3, in ", tokens, " vowels:"
    for .i to 3
        .r [.i] = Get correlation: .i
        appendInfoLine: "  ", fixed$ (.r [.i], 3)
    endfor

    plusObject: .measures
    .pair = To TableOfReal (scores): 1
    for .row to tokens
        Set row label (index): .row, object$ [table, .row, "vowel"]
    endfor
    Select outer viewport: 4.5, 9, 3.8, 7
    Standardize columns
    To Matrix
    .lowest = Get minimum
    .highest = Get maximum
    .edge = ceiling (max (-.lowest, .highest))
    selectObject: .pair
    Draw scatter plot: 1, 2, 0, 0, -.edge, .edge, -.edge, .edge, 12, "yes", "+", "no"
    Draw inner box
    Marks bottom every: 1, 1, "yes", "yes", "no"
    Marks left every: 1, 1, "yes", "yes", "no"
    Text top: "no", "First canonical pair: %r = " + fixed$ (.r [1], 3)
    Text bottom: "yes", "Frequencies"
    Text left: "yes", "Levels"
endproc

# At most three seconds, from just before the first vowel.
procedure draw_recording: .file$, .first_vowel
    .from = max (object [sound].xmin, floor (10 * .first_vowel - 1) / 10)
    .to = min (object [sound].xmax, .from + 3)
    Erase all
    Select inner viewport: 0.6, 8.4, 0.4, 2.8
    selectObject: sound
    .part = Extract part: .from, .to, "rectangular", 1, "yes"
    .spectrogram = To Spectrogram: 0.005, 5000, 0.002, 20, "Gaussian"
    Paint: .from, .to, 0, 5000, 100, "yes", 55, 6, 0, "no"
    removeObject: .part, .spectrogram
    selectObject: formant
    Red
    Speckle size: 0.6
    Speckle: .from, .to, 5000, 25, "no"
    Marks left every: 1, 1000, "yes", "yes", "no"
    Text left: "yes", "Frequency (Hz)"
    selectObject: pitch
    Blue
    Line width: 2.5
    Draw: .from, .to, 0, 500, "no"
    Line width: 1
    Marks right every: 1, 100, "yes", "yes", "no"
    Text right: "yes", "Pitch (Hz)"
    Black
    Text top: "no", replace_regex$ (.file$, "[_%#^]", "\\& ", 0) + ": formants in red, pitch in blue"

    # A tier takes the lowest fifth of the viewport.
    Select inner viewport: 0.6, 8.4, 0.4, 3.4
    selectObject: grid
    Draw: .from, .to, "no", "no", "no"
    Draw inner box
    Marks bottom every: 1, 0.5, "yes", "yes", "no"
    Text bottom: "yes", "Time (s)"
endproc
