"""The results of classifying."""

import numpy as np

from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.numerics.descriptive import entropy, group_codes, total
from praatlike.text.numbers import UNDEFINED, format_number


class ClassificationTable(LabelledGrid):
    """The probability of each class (column) for each observation (row)."""


class Confusion(LabelledGrid):
    """How often each stimulus (row) drew each response (column)."""

    has_info_heading = False

    def fraction_correct(self) -> float:
        """The share of the cells whose two labels are equal; undefined without labels or counts."""
        labels, codes = group_codes(self.row_labels + self.column_labels)
        is_correct = codes[: self.n_rows, None] == codes[self.n_rows :]
        if not labels[0]:
            is_correct[codes[: self.n_rows] == 0] = False
        everything = total(self.values) if labels[-1] else 0
        return _ratio(total(self.values[is_correct]), everything)

    def info_lines(self) -> list[str]:
        both = y = x = UNDEFINED
        if 0 < total(self.values) < np.inf and self.values.min() >= 0:
            both, y, x = map(entropy, (self.values, self.values.sum(1), self.values.sum(0)))
        figures = {
            "  Total:": both,
            "  Y:": y,
            "  X:": x,
            "  Y given x:": both - x,
            "  X given y:": both - y,
            "  Dependency of y on x;": _ratio(y - (both - x), y),
            "  Dependency of x on y:": _ratio(x - (both - y), x),
            "  Symmetrical dependency:": _ratio(2 * (x + y - both), x + y),
            "  Total number of entries:": total(self.values),
            " Fraction correct:": self.fraction_correct(),
        }
        # Scripts search this text, so it keeps Praat's spelling and punctuation.
        return [
            f"Number of rows: {self.n_rows}",
            f"Number of colums: {self.n_columns}",
            "Entropies (y is row variable):",
            *(f"{label} {format_number(figure)}" for label, figure in figures.items()),
        ]


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else UNDEFINED
