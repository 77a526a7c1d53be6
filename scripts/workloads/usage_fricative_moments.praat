# Spectral moments of a short window, stepped through a recording, written to the Info window.
data$ = environment$ ("SPEECH_DATA")
Read from file: data$ + "/home48k.wav"
Convert to mono
Filter (pass Hann band): 500, 11000, 100
Rename: "filtered"
duration = Get total duration
total = 0
for i to 4000
    start = (duration - 0.04) * i / 4000
    selectObject: "Sound filtered"
    Extract part: start, start + 0.04, "Hamming", 1, "no"
    To Spectrum: "yes"
    centre = Get centre of gravity: 2
    spread = Get standard deviation: 2
    skewness = Get skewness: 2
    kurtosis = Get kurtosis: 2
    total += centre + spread + skewness + kurtosis
    plusObject: "Sound filtered_part"
    Remove
endfor
writeInfoLine: fixed$ (total / 4000, 2)
