"""Many copies at once in a PDF page, where matplotlib would format each number on its own."""

from typing import Any

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform

from praatlike.numerics.arrays import FloatArray
from praatlike.picture.painter import Dashes, Painter, line_points
from praatlike.picture.placements import Copies
from praatlike.picture.records import Pen

_FARTHEST = 1e6  # points
_POINT = "%.2f %.2f "


class PdfPainter(Painter):
    def stamp(self, pen: Pen, shape: Path, stretch: Affine2D, origins: FloatArray) -> None:
        places = self.page.transform(origins)
        places = places[(np.abs(places) < _FARTHEST).all(axis=1)]
        template = f"q 1 0 0 1 {_POINT}cm {self._form(shape, stretch, pen.width)} Do Q\n"
        self._append(pen, template * len(places) % tuple(places.ravel().tolist()))

    def collection(self, found: list[Copies], pens: FloatArray, dashes: list[Dashes]) -> None:
        to_points = self.page.get_matrix()[:2, :2]
        patterns = [
            f"[{' '.join(f'{x:.3f}' for x in lengths)}] 0 d " if lengths else "[] 0 d "
            for lengths in dashes
        ]
        owners, lines = [], []
        for shape, records, origins, stretches, is_solid, _ in found:
            places, stretches = self.page.transform(origins), stretches @ to_points
            is_defined = np.isfinite(places).all(axis=1)
            is_filled = (pens[records, 3] == 0) | is_solid
            if (chosen := is_defined & is_filled).any():
                form = self._form(shape, IdentityTransform(), 0)
                template = f"%.3f %.3f %.3f rg q %.4f %.4f %.4f %.4f {_POINT}cm {form} Do Q"
                numbers = pens[records, :3], stretches.reshape(-1, 4), places
                lines += _filled_in(template, np.hstack(numbers)[chosen])
                owners.append(records[chosen])
            if (chosen := is_defined & ~is_filled).any():
                template = f"%.3f %.3f %.3f RG %.3f w {_operators(shape)}S"
                corners = np.asarray(shape.vertices)[shape.codes != Path.CLOSEPOLY]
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

    def _form(self, shape: Path, stretch: Any, width: float) -> str:
        """The name of a shape that the file holds once."""
        style = not width, bool(width), float(line_points(width)), "miter", "butt"
        name: bytes = self.renderer.file.markerObject(shape, stretch, *style).pdfRepr()
        return name.decode()

    def _append(self, pen: Pen, operators: str) -> None:
        self.renderer.check_gc(self.context(pen), pen.colour)
        self.renderer.file.write(f"q\n{operators}\nQ\n".encode())


def _filled_in(template: str, rows: FloatArray) -> list[str]:
    return [template % tuple(row) for row in rows.clip(-_FARTHEST, _FARTHEST).tolist()]


def _operators(shape: Path) -> str:
    """The outline of a shape, with a hole for each coordinate."""
    names = {Path.MOVETO: "m ", Path.LINETO: "l ", Path.CURVE4: "c "}
    return "".join(
        "h " if code == Path.CLOSEPOLY else _POINT * (len(points) // 2) + names[code]
        for points, code in shape.iter_segments(simplify=False)
    )
