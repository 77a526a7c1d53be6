# A library of small procedures is included, and a few of them are called on every line of a list.
library$ = ""
for i to 300
    library$ += "procedure unused" + string$ (i) + ": .x" + newline$ + ".y = .x * 2" + newline$ + "endproc" + newline$
endfor
writeFile: "library.proc", library$,
... "procedure split: .separator$, .text$", newline$, ".length = 0", newline$, "repeat", newline$,
... ".at = index (.text$, .separator$)", newline$, ".length += 1", newline$,
... ".part$ [.length] = if .at then left$ (.text$, .at - 1) else .text$ fi", newline$,
... ".text$ = mid$ (.text$, .at + 1, length (.text$))", newline$, "until .at = 0", newline$, "endproc", newline$,
... "procedure semitones: .hertz", newline$, ".result = 12 * log2 (.hertz / 100)", newline$, "endproc", newline$
writeFile: "main.praat", "include library.proc", newline$, "total = 0", newline$, "for i to 60000", newline$,
... "@split: ""_"", ""spk"" + string$ (i mod 40) + ""_vowel_a_"" + string$ (100 + i mod 150)", newline$,
... "@semitones: number (split.part$ [split.length])", newline$, "total += semitones.result", newline$, "endfor", newline$,
... "writeInfoLine: fixed$ (total, 2)", newline$
runScript: "main.praat"
