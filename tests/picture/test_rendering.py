"""What ends up in the files."""

import re
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from picture_reading import Drawing
from PIL import Image

from praatlike import Interpreter, ScriptError
from praatlike.picture import painter
from praatlike.picture.fonts import find_glyph
from praatlike.picture.markup import TextRun, parse
from praatlike.picture.render import FORMATS, render
from praatlike.text.trigraphs import SYMBOLS

# The axes are the pixels of a 100-dpi image, counted from its top left corner.
PIXELS = "Select outer viewport: 0, 3, 0, 2\nFont size: 1e-9\nAxes: 0, 300, 200, 0\n"
COLOURFUL = """
for i to 60
    Colour: { i / 60, 0, 1 - i / 60 }
    if i = 40
        Dashed line
    endif
    Draw arrow: 5 * i, 10, 4 * i, 60
    Paint circle: "yellow", 5 * i, 100, 8
    Draw rectangle: 5 * i, 5 * i + 9, 150, 170
    Text special: 5 * i, "centre", 100, "half", "Times", 12, "20", "%a" + string$ (i)
endfor
"""


def ink(pixels):
    """The left, right, top and bottom edge of all that is dark."""
    rows, columns = np.nonzero(pixels.min(axis=2) < 128)
    return columns.min(), columns.max() + 1, rows.min(), rows.max() + 1


def written(praat, text, horizontal="left", vertical="half", rotation=0):
    line = f'Text special: 150, "{horizontal}", 100, "{vertical}", "Times", 36, "{rotation}", '
    return Drawing(praat, f'{PIXELS}{line}"{text}"').pixels()


def pdf_streams(data):
    streams = re.findall(rb"stream\n(.*?)\nendstream", data, re.S)
    return b"\n".join(zlib.decompress(stream) for stream in streams if stream[:1] == b"x").decode(
        "latin-1"
    )


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("%F_2 (Hz)", [TextRun("F", True), TextRun("2", scale=0.8, rise=-0.25), TextRun(" (Hz)")]),
        ("%%ab%##cd#e", [TextRun("ab", True), TextRun("cd", is_bold=True), TextRun("e")]),
        (
            "10^^-5^#%x",
            [TextRun("10"), TextRun("-5", scale=0.8, rise=0.34), TextRun("x", True, True)],
        ),
        (r"\s{ab}c}", [TextRun("ab", scale=0.8), TextRun("c}")]),
        (r"5\%  \as\sw \zz", [TextRun("5% ɑə \\zz")]),
        ('"it\'s" $x$', [TextRun("“it’s” $x$")]),
    ],
)
def test_markup(text, runs):
    assert parse(text, "Times") == [runs]


def test_the_fonts_have_all_but_the_rarest_symbols():
    found = {symbol: find_glyph(symbol, "Times", True, True, 1.0) for symbol in SYMBOLS.values()}
    missing = [symbol for symbol, glyph in found.items() if glyph.character != symbol]

    assert missing == []


@pytest.mark.parametrize(
    ("horizontal", "vertical", "left", "baseline"),
    [("left", "bottom", 155, 80), ("centre", "half", 132, 115), ("right", "top", 109, 150)],
)
def test_alignment(praat, horizontal, vertical, left, baseline):
    # The font is 50 pixels. An H is 36 wide and 33 tall, and its ink starts 1 from the left.
    expected = left + 1, left + 35, baseline - 33, baseline

    assert ink(written(praat, "H", horizontal, vertical)) == pytest.approx(expected, abs=1)


def test_rotation_is_counterclockwise_around_the_anchor(praat):
    assert ink(written(praat, "H", "left", "bottom", 90)) == pytest.approx((97, 130, 60, 94), abs=1)


def test_repeated_and_distinct_labels_land_where_single_ones_do(praat):
    labels = ["ab", "a_1", "", "ab", "\\sw", "a_1"]
    single = "".join(
        f'Text special: {40 * i}, "centre", {30 * i}, "half", "Times", 9, "0", "{label}"\n'
        f"Colour: {i * 1e-9}\n"
        for i, label in enumerate(labels, 1)
    )
    expected = Drawing(praat, PIXELS + single).pixels()
    drawing = Drawing(praat, PIXELS)
    drawing.picture.text(40 * np.arange(1.0, 7), 30 * np.arange(1.0, 7), labels, size=9)

    assert expected.min() < 100
    assert np.abs(drawing.pixels() - expected).max() <= 1


def test_later_paint_covers_earlier(praat):
    script = (
        'Paint rectangle: "blue", 10, 200, 10, 100\nPaint circle: "red", 200, 100, 30\n'
        'Paint rectangle: "blue", 290, 200, 100, 190\nPaint rectangle: "blue", 250, 290, 150, 190'
    )
    pixels = Drawing(praat, PIXELS + script).pixels()

    assert pixels[90, 190].tolist() == [221, 9, 7]
    assert pixels[110, 210].tolist() == pixels[170, 270].tolist() == [0, 0, 211]
    assert pixels[150, 50].tolist() == [255, 255, 255]


def test_arrow_head_and_line_width(praat):
    pixels = Drawing(praat, PIXELS + "Line width: 3.84\nDraw arrow: 50, 100, 250, 100").pixels()

    assert ink(pixels[:, :200]) == (50, 200, 99, 101)
    assert ink(pixels) == pytest.approx((50, 250, 96, 104), abs=1)


def test_a_collection_paints_what_separate_calls_do(praat, monkeypatch):
    drawing = Drawing(praat, PIXELS + COLOURFUL)
    together = drawing.pixels(400)
    monkeypatch.setattr(painter, "_SHORTEST_RUN", 0)

    assert (together < 128).mean() > 0.03
    assert (np.abs(together - drawing.pixels(400)) > 200).mean() < 0.0005


def test_a_pdf_holds_many_items_in_their_order(praat):
    content = pdf_streams(render(Drawing(praat, PIXELS + COLOURFUL).picture, "pdf"))

    shaft = re.search(r"0.017 0.000 0.983 RG 0.375 w (\S+) (\S+) m", content)
    circles = re.findall(r"0.984 0.951 0.020 rg q 5.7600 .* (\S+) 72.00 cm", content)
    assert shaft.groups() == ("3.60", "136.80")
    assert list(map(float, circles)) == pytest.approx(3.6 * np.arange(1, 61))
    assert content.index("3.60 72.00 cm") < content.index("0.033 0.000 0.967 RG")


def test_a_pdf_indexes_its_objects_and_keeps_its_text_searchable(praat):
    data = render(Drawing(praat, 'Text: 0.5, "centre", 0.5, "half", "h\\swd"').picture, "pdf")

    index = data[int(data.split()[-2]) :]
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", index)]
    assert index.startswith(b"xref") and len(offsets) == data.count(b"endobj")
    assert all(data.startswith(b"%d 0 obj" % i, at) for i, at in enumerate(offsets, 1))
    content = pdf_streams(data)
    characters = dict(re.findall(r"<(\w\w)> <(\w{4})>", content))
    shown = re.findall(r"<(\w\w)> Tj", content)
    assert "".join(chr(int(characters[code], 16)) for code in shown) == "həd"


def test_a_pdf_stamps_many_marks(praat):
    drawing = Drawing(praat, PIXELS)
    drawing.picture.marks(np.array([100, 200, np.nan]), np.array([50, 100, 0]), 1, "+")

    stamps = re.findall(r"q 1 0 0 1 (\S+ \S+) cm", pdf_streams(render(drawing.picture, "pdf")))
    assert stamps == ["72.00 108.00", "144.00 72.00"]


@pytest.mark.parametrize("format", FORMATS)
def test_labels_are_never_mathematics_or_markup(praat, format):
    picture = Drawing(praat, 'Text: 0, "left", 0, "half", "$\\frac{$ <b>&--> (\\zz 語"').picture
    data = render(picture, format, 50)

    assert data.startswith(
        {"png": b"\x89PNG", "pdf": b"%PDF", "eps": b"%!PS", "svg": b"<?xml"}[format]
    )
    if format == "svg":
        assert not any(element.tag.endswith("}b") for element in ElementTree.XML(data).iter())


def test_dollars_are_drawn(praat):
    # Four characters of 25 pixels and an x, where mathematics would leave only the x.
    left, right, _, _ = ink(written(praat, "$x$"))

    assert right - left == pytest.approx(72, abs=3)


@pytest.mark.parametrize(("dpi", "size"), [(300, (600, 300)), (600, (1200, 600))])
def test_png_holds_the_selected_viewport(praat, tmp_path, dpi, size):
    praat.run(
        'Paint rectangle: "black", -9, 9, -9, 9\nSelect outer viewport: 1, 3, 1, 2\n'
        f'Paint rectangle: "white", 0, 1, 0, 1\nSave as {dpi}-dpi PNG file: "a.png"'
    )

    with Image.open(tmp_path / "a.png") as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.01)
        assert image.getbbox() == pytest.approx(dpi * np.array([21, 14, 51, 22]) / 36, abs=1)


@pytest.mark.parametrize(
    ("command", "size"),
    [
        ("Save as PDF file", b"/MediaBox [ 0 0 144 72 ]"),
        ("Save as EPS file", b"%%BoundingBox: 0 0 144 72"),
        ("Save as fontless EPS file (XIPA)", b"%%BoundingBox: 0 0 144 72"),
        ("Save as fontless EPS file (SILIPA)", b"%%BoundingBox: 0 0 144 72"),
        ("Save as SVG file", b'width="144pt" height="72pt"'),
    ],
)
def test_vector_files_have_the_size_of_the_viewport(praat, tmp_path, command, size):
    praat.run(f'Select outer viewport: 1, 3, 1, 2\nDraw inner box\n{command}: "figure"')

    assert size in (tmp_path / "figure").read_bytes()


def test_the_whole_picture_spans_the_viewports_that_were_drawn_in(praat, tmp_path):
    praat.run(
        "Draw inner box\nErase all\nSelect outer viewport: 1, 2, 1, 2\nDraw inner box\n"
        "Select outer viewport: 2, 4, 2, 3\nDraw inner box\nSelect outer viewport: 0, 9, 0, 9"
    )
    praat.save_picture("all.PNG")

    with Image.open(tmp_path / "all.PNG") as image:
        assert image.size == (900, 600)


@pytest.mark.parametrize(
    ("ranges", "box"),
    [("100, 200, 150, 50", (100, 200, 50, 150)), ("100, 200, 100, 100", (100, 200, 75, 125))],
)
def test_inserted_image_is_upright(praat, tmp_path, ranges, box):
    pixels = np.zeros((20, 40, 3), np.uint8)
    pixels[:10, :20, 0] = 255
    Image.fromarray(pixels).save(tmp_path / "in.png")
    left, right, top, bottom = box

    drawn = Drawing(praat, f'{PIXELS}Insert picture from file: "in.png", {ranges}').pixels()

    assert ink(drawn) == box
    assert drawn[top + 5, left + 5].tolist() == [255, 0, 0]
    assert drawn[bottom - 5, left + 5].sum() == drawn[top + 5, right - 5].sum() == 0


@pytest.mark.parametrize("format", FORMATS)
def test_what_lies_far_away_does_no_harm(praat, format):
    script = (
        'Text special: 0, "left", 0, "top", "Times", 1e9, "0", "huge"\n'
        "Dotted line\nDraw line: -1e12, 100, 1e12, 100\nDraw circle: 0, 0, 1e300\n"
        'Draw arrow: 1e308, 0, -1e308, 0\nText: 1e308, "left", 0, "top", "far"\n'
        'Draw rectangle: -1e300, 1e300, -1e300, 1e300\nDraw function: 0, 0, 9, "undefined"'
    )
    data = render(Drawing(praat, PIXELS + script).picture, format, 50)

    assert 100 < len(data) < 50_000
    assert not re.search(rb"\b(nan|inf)\b", pdf_streams(data).encode() if format == "pdf" else data)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ('Select outer viewport: 0, 600, 0, 4\nSave as PDF file: "old"', "limit of 100 inches"),
        ('Select outer viewport: 0, 90, 0, 90\nSave as 600-dpi PNG file: "old"', "pixels"),
        ('Save as praat picture file: "old"', "cannot be written"),
        ('Read from praat picture file: "old"', "cannot be read"),
        ('Insert picture from file: "old", 0, 1, 0, 1', "not a whole PNG"),
        ('Save as PDF file: "../old"', "outside the folders"),
    ],
)
def test_refusals_leave_the_file(praat, tmp_path, script, cause):
    (tmp_path / "old").write_text("kept")

    with pytest.raises(ScriptError, match=cause):
        praat.run(script)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old", "kept")]


def test_saving_nothing_or_an_unknown_format_is_refused(praat):
    with pytest.raises(ScriptError, match="Nothing has been drawn"):
        praat.save_picture("a.png")
    with pytest.raises(ScriptError, match=r"End the name in \.png"):
        praat.save_picture("a.wmf")


def test_printer_settings_say_that_they_do_nothing(praat):
    with pytest.warns(UserWarning, match="no effect"):
        praat.run('PostScript settings: "finest", "A4", "portrait", 1, "lpr %s", "automatic"')


def test_threads_and_host_settings_change_nothing(tmp_path):
    import matplotlib

    def draw(number):
        script = f'Text: 0.5, "centre", 0.5, "half", "label {number % 4}"\nDraw inner box'
        picture = Drawing(Interpreter(tmp_path), script).picture
        return render(picture, "png", 40), render(picture, "pdf")

    alone = list(map(draw, range(4)))
    settings = {"text.usetex": True, "savefig.bbox": "tight", "figure.facecolor": "red"}
    with matplotlib.rc_context(settings), ThreadPoolExecutor(8) as pool:
        together = list(pool.map(draw, range(8)))

    assert together == alone * 2
    assert len(set(alone)) == 4


def test_drawing_without_saving_does_not_import_matplotlib():
    script = (
        'Create TableOfReal (Pols 1973): "no"\nDraw as numbers: 1, 3, "free", 5\n'
        'Draw box plots: 0, 0, 0, 0, 0, 0, "yes"\nw = Text width (mm): "a"\nnocheck Unknown'
    )
    program = (
        f"import sys, praatlike; praatlike.Interpreter().run({script!r}); "
        "print('matplotlib' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_the_vowel_example(praat, tmp_path):
    script = Path(__file__).parents[2] / "examples" / "vowels" / "vowels.praat"

    output = praat.run_file(script, figure=str(tmp_path / "vowels.png")).output

    assert re.findall(r"[\d.]+%", output) == ["57.4%", "68.4%"]  # as in scikit-learn
    with Image.open(tmp_path / "vowels.png") as image:
        assert image.size == (2700, 1200)
