"""A Python program that hosts scripts, and teaches them a type and two commands of its own."""

from dataclasses import dataclass

import numpy as np

from praatlike import Interpreter, PraatObject, ScriptError, TableOfReal

praat = Interpreter(time_limit=10)


@praat.object_type
@dataclass
class VowelSpace(PraatObject):
    """The mean first two formants of some corner vowels, in order around the space."""

    corners: np.ndarray


@praat.command("To VowelSpace...")
def to_vowel_space(table: TableOfReal, vowels: str = "i a u") -> VowelSpace:
    """Average the first two columns over the rows of each corner vowel."""
    labels = np.array(table.row_labels)
    for vowel in vowels.split():
        if vowel not in labels:
            raise ScriptError(f'No row is labelled "{vowel}".', hint="Check the row labels.")
    means = [table.values[labels == vowel, :2].mean(axis=0) for vowel in vowels.split()]
    return VowelSpace(np.array(means))


@praat.command("Get area", unit=" Hz²")
def area(space: VowelSpace) -> float:
    """Give the area of the polygon between the corners."""
    f1, f2 = space.corners.T
    return abs(f1 @ np.roll(f2, 1) - f2 @ np.roll(f1, 1)) / 2


SCRIPT = """
Create TableOfReal (Pols 1973): "no"
To VowelSpace: "i a u"
area = Get area
writeInfoLine: selected$ (), ": ", round (area / 1000), " thousand square hertz"
"""

if __name__ == "__main__":
    print(praat.run(SCRIPT).output, end="")
