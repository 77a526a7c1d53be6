# How well can a vowel be recognized from frequencies that were predicted from its levels?
form Prediction
    sentence Folder output
endform
include shared.inc
call obtain "CCA vowels" 02_canonical_correlations.praat 'folder$'
call heading 3. Predicting the frequencies from the levels
rho = Get correlation... 1

plus TableOfReal vowels
To TableOfReal (scores)... 1
Standardize columns    ▶ So that the regression line has the correlation as its slope.
call panel 1
call scatter 2 1 "%x_1 (levels)" %y_1 (frequencies)
Draw line... -2 -2*rho 2 2*rho

select TableOfReal vowels
Select columns where row... "1:3" 1
call classify measured frequencies, as logarithms

select TableOfReal measured
Select columns where row... "1:3" 1
call classify measured frequencies, in hertz

select CCA vowels
plus TableOfReal vowels
Predict... 4    ▶ The levels start in the fourth column.
call classify frequencies predicted from the levels
call figure 3 1 the first canonical variates

# Train a linear classifier on the selected table, and test it on the same rows.
procedure classify .description$
    .table = selected ()
    To Discriminant
    plus .table
    To ClassificationTable... yes yes
    To Confusion
    .fraction = Get fraction correct
    .percent = 100 * .fraction
    printline Vowels recognized from '.description$': '.percent:1'%
endproc
