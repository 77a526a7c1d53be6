# Regular expressions on short labels.
found = 0
total = 0
for i to 250000
    label$ = "spk" + string$ (i mod 977) + "_take" + string$ (i) + "_vowel.TextGrid"
    found += index_regex (label$, "[0-9]+7_take") > 0
    total += length (replace_regex$ (label$, "^(\l+)(\d+)_(.*)\.\w+$", "\3-\U\1\2", 1))
endfor
writeInfoLine: found, " ", total
