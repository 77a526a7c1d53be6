# Stimuli for an experiment: one recording resynthesized with forty pitch contours.
data$ = environment$ ("SPEECH_DATA")
sound = Read from file: data$ + "/man.wav"
duration = Get total duration
total = 0
for step to 40
    selectObject: sound
    manipulation = To Manipulation: 0.01, 60, 300
    tier = Extract pitch tier
    Remove points between: 0, duration
    Add point: 0.1, 120
    Add point: duration - 0.1, 80 + 3 * step
    plusObject: manipulation
    Replace pitch tier
    selectObject: manipulation
    stimulus = Get resynthesis (overlap-add)
    Scale peak: 0.9
    Save as WAV file: "step" + string$ (step) + ".wav"
    total += object [stimulus].nx
    removeObject: manipulation, tier, stimulus
endfor
writeInfoLine: total
