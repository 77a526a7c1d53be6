# Blind signal separation: three signals are mixed, and ICA finds them again from the mixtures alone.
# Run with "--picture ica.png" to see the signals, the mixtures and what was found.

names$# = {"sine", "square wave", "sawtooth"}
signals = Create TableOfReal: "signals", 2000, 3
Formula: ~ if col = 1 then sin (row / 7)
... else if col = 2 then 2 * (sin (row / 23) > 0) - 1
... else 2 * (row mod 37) / 37 - 1 fi fi

mixing## = {{1, 0.5, 1.5}, {1, 2, 1}, {1, 1, 2}}
mixtures = Create TableOfReal: "mixtures", 2000, 3
Formula: ~ sumOver (k to 3, object [signals, row, k] * mixing## [k, col])

writeInfoLine: "The best correlation of each signal with ..."
@compare: "a mixture", mixtures
contrasts$# = {"negentropy", "kurtosis"}
for contrast to 2
    selectObject: mixtures
    To ICA: 3, contrasts$# [contrast], 1000, 1e-8
    sources = Extract sources
    @compare: "a source found by " + contrasts$# [contrast], sources
endfor

Erase all
@drawColumns: 1, "Signals", signals
@drawColumns: 2, "Mixtures", mixtures
@drawColumns: 3, "Found by ICA", sources

procedure drawColumns: .panel, .title$, .table
    for .column to 3
        Select inner viewport: 3 * .panel - 2.4, 3 * .panel + 0.3, .column - 0.5, .column + 0.3
        selectObject: .table
        .deviation = Get column stdev (index): .column
        Axes: 1, 300, -3 * .deviation, 3 * .deviation
        Draw function: 1, 300, 300, ~ object [.table, round (x), .column]
        Draw inner box
        if .column = 1
            Text top: "no", .title$
        endif
    endfor
endproc

procedure compare: .title$, .table
    selectObject: signals, .table
    .both = Append columns
    .r = To Correlation
    appendInfoLine: .title$
    for .signal to 3
        .best = 0
        for .other from 4 to 6
            .best = max (.best, abs (object [.r, .signal, .other]))
        endfor
        appendInfoLine: "    ", names$# [.signal], ": ", fixed$ (.best, 4)
    endfor
    removeObject: .both, .r
endproc
