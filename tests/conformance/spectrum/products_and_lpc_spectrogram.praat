# Output from Praat 6.3.07.
sound = Create Sound from formula: "s", 1, 0, 0.2, 8000, ~ exp (-300 * (x mod 0.01)) * sin (4000 * x)
first = To Spectrum: "yes"
Copy: "b"
Conjugate
plusObject: first
product = Multiply
appendInfoLine: selected$ (), " ", fixed$ (1e6 * object [product, 1, 165], 6), " ", object [product, 2, 165] ^ 2 < 1e-30
Read from file: "../data/speech/vowel.LPC"
gram = To Spectrogram: 20, 10, 1e5
appendInfoLine: object [gram].nx, " ", object [gram].ny, " ", fixed$ (log10 (object [gram, 40, 2]), 6)
pulses = Create empty PointProcess: "p", 0, 0.2
Fill: 0, 0, 0.01
plusObject: sound
To Ltas: 3000, 100, 0.0001, 0.02, 1.3
level = Get value in bin: 7
appendInfoLine: selected$ (), " ", fixed$ (level, 5)
Read from file: "../data/speech/vowel.PowerCepstrum"
height = Get peak prominence (hillenbrand): 200, 333
appendInfoLine: fixed$ (height, 5)
Read from file: "../data/speech/vowel.MFCC"
matrix = To Matrix
appendInfoLine: object [matrix].ymin, " ", object [matrix].ymax
#> Spectrum s_x_b 54.784493 1
#> 4 513 -5.442661
#> Ltas s 56.87194
#> 21.14246
#> 1 4
