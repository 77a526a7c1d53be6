# Cut each word out of a recording, normalize it, and save it under its label.
data$ = environment$ ("SPEECH_DATA")
sound = Read from file: data$ + "/woman.wav"
grid = Read from file: data$ + "/woman.TextGrid"
n = Get number of intervals: 1
createFolder: "tokens"
for take to 150
    for i to n
        selectObject: grid
        label$ = Get label of interval: 1, i
        if label$ <> ""
            start = Get start time of interval: 1, i
            end = Get end time of interval: 1, i
            selectObject: sound
            start = Get nearest zero crossing: 1, start
            end = Get nearest zero crossing: 1, end
            part = Extract part: start, end, "rectangular", 1, "no"
            Scale intensity: 60
            Save as WAV file: "tokens/" + label$ + "_" + string$ (take) + "_" + string$ (i) + ".wav"
            Remove
        endif
    endfor
endfor
writeInfoLine: size (fileNames$# ("tokens/*.wav"))
