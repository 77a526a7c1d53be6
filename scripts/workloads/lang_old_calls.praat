# Old-style procedure calls, with arguments and results passed by interpolation.
procedure toBark .name$ .hertz
    .bark = 7 * ln ('.hertz' / 650 + sqrt (1 + ('.hertz' / 650) ^ 2))
    sum_'.name$' += '.bark:4'
endproc
sum_F1 = 0
sum_F2 = 0
for i to 150000
    f = 250 + i mod 700
    call toBark F1 'f'
    call toBark F2 'f' * 2.5
endfor
printline 'sum_F1:2' 'sum_F2:2'
