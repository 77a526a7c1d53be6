"""Painting records as the operators of a PDF page, many copies of a shape at once."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from praatlike.numerics.arrays import FloatArray
from praatlike.picture.fonts import Glyph
from praatlike.picture.painter import Dashes, Painter, dashes_of, line_points
from praatlike.picture.pdf_file import FARTHEST, PdfFile, path_operators, path_template
from praatlike.picture.placements import Copies
from praatlike.picture.records import POINTS_PER_INCH, Box, Pen, Record

_POINT = "%.2f %.2f "


class PdfPainter(Painter):
    def __init__(self, box: Box, image_dpi: float, poll: Callable[[], object]) -> None:
        super().__init__(None, box, POINTS_PER_INCH, image_dpi, True, poll)
        self._file = PdfFile()
        self._content: list[str] = []

    def document(self, records: Sequence[Record]) -> bytes:
        width, height = self.box.width * POINTS_PER_INCH, self.box.height * POINTS_PER_INCH
        self._content.append(f"1 g 0 0 {width:.2f} {height:.2f} re f")
        self.paint(records)
        return self._file.finish(width, height, "\n".join(self._content))

    def path(self, pen: Pen, path: Path) -> None:
        path = path.cleaned(self.page, True, simplify=path.should_simplify, curves=True)
        if operators := path_operators(path, 3):
            self._append(pen, operators + ("S" if pen.width else "f"))

    def text(
        self, pen: Pen, x: float, y: float, word: list[Glyph], size: float, turn: float
    ) -> None:
        cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))
        matrix = " ".join(f"{number:.4f}" for number in (cos, sin, -sin, cos, x, y))
        self._append(pen, f"BT {matrix} Tm {''.join(map(self._file.glyph, word))}ET")

    def bitmap(self, x: float, y: float, pixels: Any) -> None:
        height, width = np.multiply(pixels.shape[:2], POINTS_PER_INCH / self.image_dpi)
        place = f"{width:.3f} 0 0 {height:.3f} {x:.3f} {y:.3f} cm"
        self._append(Pen(), f"{place} {self._file.image(pixels)}")

    def stamp(self, pen: Pen, shape: Path, stretch: Affine2D, origins: FloatArray) -> None:
        places = self.page.transform(origins)
        places = places[(np.abs(places) < FARTHEST).all(axis=1)]
        form = self._file.form(shape.transformed(stretch), float(line_points(pen.width)))
        template = f"q 1 0 0 1 {_POINT}cm {form} Q\n"
        self._append(pen, template * len(places) % tuple(places.ravel().tolist()))

    def collection(self, found: list[Copies], pens: FloatArray, dashes: list[Dashes]) -> None:
        to_points = self.page.get_matrix()[:2, :2]
        patterns = list(map(_dash_operator, dashes))
        owners, lines = [], []
        for shape, records, origins, stretches, is_solid, _ in found:
            places, stretches = self.page.transform(origins), stretches @ to_points
            is_defined = np.isfinite(places).all(axis=1)
            is_filled = (pens[records, 3] == 0) | is_solid
            if (chosen := is_defined & is_filled).any():
                form = self._file.form(shape, 0)
                template = f"%.3f %.3f %.3f rg q %.4f %.4f %.4f %.4f {_POINT}cm {form} Q"
                numbers = pens[records, :3], stretches.reshape(-1, 4), places
                lines += _filled_in(template, np.hstack(numbers)[chosen])
                owners.append(records[chosen])
            if (chosen := is_defined & ~is_filled).any():
                operators, corners = path_template(shape, 2)
                template = f"%.3f %.3f %.3f RG %.3f w {operators}S"
                vertices = (places[:, np.newaxis] + corners @ stretches).reshape(len(places), -1)
                numbers = pens[records, :3], line_points(pens[records, 3:]), vertices
                paths = zip(
                    records[chosen].tolist(),
                    _filled_in(template, np.hstack(numbers)[chosen]),
                    strict=True,
                )
                lines += [patterns[record] + path for record, path in paths]
                owners.append(records[chosen])
        if lines:
            order = np.concatenate(owners).argsort(kind="stable").tolist()
            self._append(Pen(), "\n".join([lines[i] for i in order]))

    def _append(self, pen: Pen, operators: str) -> None:
        colour = " ".join(f"{part:.4f}" for part in pen.colour)
        line = f"{line_points(pen.width):.4f} w {_dash_operator(dashes_of(pen))}"
        self._content.append(f"q {colour} rg {colour} RG {line}\n{operators}\nQ")


def _dash_operator(lengths: Dashes) -> str:
    return f"[{' '.join(f'{x:.3f}' for x in lengths)}] 0 d " if lengths else "[] 0 d "


def _filled_in(template: str, rows: FloatArray) -> list[str]:
    return [template % tuple(row) for row in rows.clip(-FARTHEST, FARTHEST).tolist()]
