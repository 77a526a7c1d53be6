# The level of the pause and of the speech, with a given and a found noise range. Output from Praat 6.3.07.
sound = Read from file: "../data/speech/man.wav"
for i to 2
    selectObject: sound
    Reduce noise: 0, 0.1 * (i - 1), 0.025, 80, 10000, 40, -10 * i, "spectral-subtraction"
    pause = Get root-mean-square: 0.02, 0.1
    speech = Get root-mean-square: 1, 2
    appendInfoLine: selected$ (), " ", fixed$ (20 * log10 (pause), 1), " ", fixed$ (speech, 4)
endfor
#> Sound man_denoised -73.0 0.0872
#> Sound man_denoised -91.3 0.0866
