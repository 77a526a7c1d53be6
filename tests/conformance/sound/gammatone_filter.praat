# A tone at the centre frequency keeps its amplitude. Output from Praat 6.3.07.
for i to 2
    Create Sound from formula: "s", 1, 0, 0.2, 8000, ~ sin (2 * pi * (800 + 200 * i) * x)
    new = Filter (gammatone): 1000, 150
    appendInfoLine: selected$ (), " ", object [new].xmax, " ", object [new].nx, " ", fixed$ (object [new, 803], 4)
endfor
#> Sound s_filtered 0.4 3199 0.7071
#> Sound s_filtered 0.4 3199 -0.1000
