"""Reading the numbers back from the tables of a report."""

import re

import numpy as np

NUMBER = re.compile(r"<?-?\d+(\.\d+)?(e[-+]\d+)?|undefined")


def section(report, title):
    """The cells, as printed, of the first table whose title starts like this."""
    table = next(part for part in report.split("\n\n")[1:] if re.match(title, part))
    lines = [re.split(" {2,}", line.strip()) for line in table.splitlines()[1:]]
    if len(lines) > 1 and not table.splitlines()[1][2].strip():
        del lines[0]  # the headings
    return np.array([[cell for cell in line[1:] if NUMBER.fullmatch(cell)] for line in lines])


def assert_shows(cells, expected):
    """Each cell is the expected number, rounded to as many digits as the cell has."""
    expected = np.asarray(expected, float)
    assert cells.shape == expected.shape
    for cell, value in zip(cells.flat, expected.flat, strict=True):
        if cell.startswith("<"):
            assert value < float(cell[1:])
        else:
            mantissa, _, exponent = cell.partition("e")
            step = 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
            assert abs(float(cell) - value) <= 0.501 * step, (cell, value)
