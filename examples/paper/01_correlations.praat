# How do the formant frequencies and levels of Dutch vowels correlate?
form Correlations
    sentence Folder output
endform
include shared.inc
call heading 1. Correlations between formant frequencies and levels

raw = Create TableOfReal (Pols 1973)... yes
Rename... measured
inHertz = To Correlation

select raw
Copy... vowels
Formula... if col <= 3 then log10 (self) else self fi
call labelColumns logF1 logF2 logF3
Standardize columns
call panel 1
call scatter 1 2 "log %F_1 (standardized)" log %F_2 (standardized)

inLogs = To Correlation
To TableOfReal
Rename... table1
Formula... if col > row then object [inHertz, row, col] else self fi
call labelColumns F1 F2 F3
paper## = table1##
call tabulate Table 1: frequencies in hertz above the diagonal, their logarithms below

select inLogs
Confidence intervals... 0.95 0 Ruben    ▶ 0 tests: Bonferroni's correction for all 15.
paper## = table2##
call tabulate Table 2: 95% intervals, upper limits above the diagonal, lower limits below
call figure 1 1 the vowels
