"""The candidates of each frame, and a correction by hand."""

import parselmouth

snd = parselmouth.Sound("woman.wav")
pitch = snd.to_pitch_ac(time_step=None, max_number_of_candidates=4, voicing_threshold=0.5)
voiced = [frame for frame in pitch if frame.selected.frequency > 0]
figures = {
    "counts": [len(frame) for frame in voiced],
    "intensities": [frame.intensity for frame in pitch],
    "candidates": [[c.frequency, c.strength] for c in voiced[20].candidates],
    "all": pitch.to_array()["frequency"][0],
    "shape": pitch.to_array().shape,
    "indexed": [pitch[45, 0].frequency, pitch.get_frame(46).selected.frequency],
}

pitch.octave_down(0.5, 1.0)
pitch.unvoice(from_time=2.0)
voiced[0].unvoice()
figures["corrected"] = pitch.selected_array["frequency"]
figures["cc"] = snd.to_pitch(parselmouth.Sound.ToPitchMethod.CC, 0.02).selected_array["frequency"]
