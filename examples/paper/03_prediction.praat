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
Line width... 2.5
Draw line... -2.6 -2.6*rho 2.6 2.6*rho
call legend 1 %y_1 = 'rho:3' %x_1
Line width... 1

select TableOfReal vowels
Select columns where row... "1:3" 1
call classify 73.9% measured frequencies, as logarithms

select TableOfReal measured
Select columns where row... "1:3" 1
call classify 72.8% measured frequencies, in hertz

select CCA vowels
plus TableOfReal vowels
Predict... 4    ▶ The levels start in the fourth column.
call classify none frequencies predicted from the levels
call figure 3 1 the first canonical variates

# Train a linear classifier on the selected table, and test it on the same rows.
procedure classify .paper$ .description$
    .table = selected ()
    To Discriminant
    plus .table
    To ClassificationTable... yes yes
    To Confusion
    .fraction = Get fraction correct
    .percent = 100 * .fraction
    call beside '.paper$'
    printline Vowels recognized from '.description$': '.percent:1'%'beside.text$'
endproc
