"""Make a TextGrid, save it, and pass it through tgt."""

import parselmouth
from parselmouth.praat import call

grid = parselmouth.TextGrid(0, 2, ["words", "tones"], ["tones"])
call(grid, "Insert boundary", 1, 0.5)
call(grid, "Insert boundary", 1, 1.25)
call(grid, "Set interval text", 1, 2, "hello")
call(grid, "Insert point", 2, 0.75, "H*")
grid.shift_x_by(1)
grid.save("made.TextGrid", parselmouth.Data.FileFormat.SHORT_TEXT)
(again,) = call("Read from file", "made.TextGrid")
words, tones = again.to_tgt().tiers

figures = {
    "same": [again == grid, parselmouth.TextGrid.from_tgt(grid.to_tgt()) == grid],
    "times": [again.xmin, again.xmax, words[0].start_time, words[0].end_time, tones[0].time],
    "texts": [words.name, *(word.text for word in words), tones[0].text],
    "kinds": [call(grid, "Is interval tier", n) for n in (1, 2)],
}
