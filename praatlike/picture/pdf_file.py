"""Assembling a PDF file of one page, with its shapes, images and fonts.

matplotlib's own writer formats each number separately, which takes 5 to 20 times as long on a
picture of many items.
"""

import zlib
from typing import Any

import numpy as np
from matplotlib.path import Path

from praatlike.picture.fonts import Glyph, outline

FARTHEST = 1e6  # points
_GLYPHS_PER_FONT = 100  # as many as one block of a map to Unicode may hold
_OPERATORS = {Path.MOVETO: "m", Path.LINETO: "l", Path.CURVE4: "c"}


class PdfFile:
    def __init__(self) -> None:
        self._objects: list[bytes] = []
        self._drawables: list[str] = []
        self._forms: dict[tuple[bytes, float], str] = {}
        self._glyphs: dict[Glyph, int] = {}

    def form(self, shape: Path, width: float) -> str:
        """Store a shape, filled if its line has no width. Returns the operator that paints it."""
        points = np.asarray(shape.vertices)
        if (key := (points.tobytes(), width)) not in self._forms:
            reach = min(np.abs(points).max() + 10 * width + 0.001, FARTHEST)
            entries = f"/Subtype /Form /BBox [{-reach:.4f} {-reach:.4f} {reach:.4f} {reach:.4f}]"
            content = path_operators(shape, 4) + ("S" if width else "f")
            self._forms[key] = self._drawable(self._add(entries, content.encode()))
        return self._forms[key]

    def image(self, pixels: Any) -> str:
        """Store RGBA pixels. Returns the operator that paints them on the unit square."""
        kind = f"/Subtype /Image /Width {pixels.shape[1]} /Height {len(pixels)} /BitsPerComponent 8"
        is_grey = (pixels[..., 0] == pixels[..., 1]).all() and (
            pixels[..., 0] == pixels[..., 2]
        ).all()
        entries = f"{kind} /ColorSpace /Device{'Gray' if is_grey else 'RGB'}"
        if (alpha := pixels[..., 3]).min() < 255:
            entries += f" /SMask {self._add(f'{kind} /ColorSpace /DeviceGray', alpha.tobytes())}"
        return self._drawable(self._add(entries, pixels[..., : 1 if is_grey else 3].tobytes()))

    def glyph(self, glyph: Glyph) -> str:
        """The operators that show a glyph at size 1, and move on."""
        font, code = divmod(self._glyphs.setdefault(glyph, len(self._glyphs)), _GLYPHS_PER_FONT)
        return f"/F{font} 1 Tf <{code:02x}> Tj "

    def finish(self, width: float, height: float, content: str) -> bytes:
        glyphs, step = list(self._glyphs), _GLYPHS_PER_FONT
        starts = range(0, len(glyphs), step)
        fonts = " ".join(f"/F{i // step} {self._font(glyphs[i : i + step])}" for i in starts)
        contents = self._add("", content.encode())
        page = self._add(
            f"/Type /Page /Parent {len(self._objects) + 2} 0 R /Contents {contents} "
            f"/MediaBox [ 0 0 {round(width, 4):g} {round(height, 4):g} ] "
            f"/Resources << /Font << {fonts} >> /XObject << {' '.join(self._drawables)} >> >>"
        )
        pages = self._add(f"/Type /Pages /Kids [{page}] /Count 1")
        root = self._add(f"/Type /Catalog /Pages {pages}")
        data, size = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), len(self._objects) + 1
        index = f"xref\n0 {size}\n0000000000 65535 f \n"
        for number, body in enumerate(self._objects, 1):
            index += f"{len(data):010} 00000 n \n"
            data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        index += f"trailer\n<< /Size {size} /Root {root} >>\nstartxref\n{len(data)}\n%%EOF\n"
        return bytes(data + index.encode())

    def _font(self, glyphs: list[Glyph]) -> str:
        """A Type 3 font: the outlines, and the characters that they stand for."""
        widths = [f"{1000 * glyph.advance / glyph.size:.1f}" for glyph in glyphs]
        box, procedures, characters = "-1500 -1000 2500 1500", "", ""
        for code, (glyph, width) in enumerate(zip(glyphs, widths, strict=True)):
            shape = outline(glyph.file, glyph.character)
            drawing = path_operators(Path(np.multiply(shape.vertices, 1000), shape.codes), 1)
            procedure = f"{width} 0 {box} d1 {drawing and drawing + 'f'}"
            procedures += f"/g{code} {self._add('', procedure.encode())} "
            characters += f"<{code:02x}> <{glyph.character.encode('utf-16-be').hex()}>\n"
        to_unicode = (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Text def\n"
            "/CMapType 2 def 1 begincodespacerange <00> <ff> endcodespacerange\n"
            f"{len(glyphs)} beginbfchar\n{characters}endbfchar\n"
            "endcmap CMapName currentdict /CMap defineresource pop end end"
        )
        names = " ".join(f"/g{code}" for code in range(len(glyphs)))
        return self._add(
            f"/Type /Font /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0] /FontBBox [{box}] "
            f"/FirstChar 0 /LastChar {len(glyphs) - 1} /Widths [{' '.join(widths)}] "
            f"/Encoding << /Differences [0 {names}] >> /CharProcs << {procedures}>> "
            f"/ToUnicode {self._add('', to_unicode.encode())}"
        )

    def _drawable(self, reference: str) -> str:
        name = f"/X{len(self._drawables)}"
        self._drawables.append(f"{name} {reference}")
        return f"{name} Do"

    def _add(self, entries: str, stream: bytes | None = None) -> str:
        """Store a dictionary, with or without a stream. Returns the reference to it."""
        tail = b""
        if stream is not None:
            stream = zlib.compress(stream)
            entries += f" /Filter /FlateDecode /Length {len(stream)}"
            tail = b"\nstream\n%s\nendstream" % stream
        self._objects.append(f"<< {entries} >>".encode() + tail)
        return f"{len(self._objects)} 0 R"


def path_operators(path: Path, decimals: int) -> str:
    template, points = path_template(path, decimals)
    return template % tuple(points.clip(-FARTHEST, FARTHEST).ravel().tolist())


def path_template(path: Path, decimals: int) -> tuple[str, Any]:
    """The operators of a path with a placeholder for each coordinate, and the points for them."""
    points, codes = np.array(path.vertices), np.asarray(path.codes)
    if len(controls := np.flatnonzero(codes == Path.CURVE3)[::2]):  # PDF has only cubic curves.
        second = (2 * points[controls] + points[controls + 1]) / 3
        points[controls] = (2 * points[controls] + points[controls - 1]) / 3
        points = np.insert(points, controls + 1, second, axis=0)
        codes = np.insert(np.where(codes == Path.CURVE3, Path.CURVE4, codes), controls, Path.CURVE4)
    point = f"%.{decimals}f %.{decimals}f "
    pieces = np.full(Path.CLOSEPOLY + 1, "", object)
    pieces[list(_OPERATORS)] = [f"{point}{operator} " for operator in _OPERATORS.values()]
    pieces[Path.CLOSEPOLY] = "h "
    pieces = pieces[codes]
    pieces[np.flatnonzero(codes == Path.CURVE4).reshape(-1, 3)[:, :2]] = point
    return "".join(pieces), points[(codes != Path.CLOSEPOLY) & (codes != Path.STOP)]
