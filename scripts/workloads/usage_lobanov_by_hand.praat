# Old syntax: normalize the formants of each speaker with loops over a Table, and list the means.
Create formant table (Peterson & Barney 1952)
Append column... z1
Append column... z2
rows = Get number of rows
for pass to 10
    for speaker to 76
        select Table pb
        Extract rows where column (number)... Speaker "equal to" speaker
        for f to 2
            mean'f'_'speaker' = Get mean... F'f'
            sd'f'_'speaker' = Get standard deviation... F'f'
        endfor
        Remove
    endfor
    select Table pb
    for row to rows
        speaker = Get value... row Speaker
        for f to 2
            value = Get value... row F'f'
            Set numeric value... row z'f' (value - mean'f'_'speaker') / sd'f'_'speaker'
        endfor
    endfor
endfor
Collapse rows... Vowel "" "z1 z2" "" "" 
z = Get value... 1 z1
printline 'z:6'
