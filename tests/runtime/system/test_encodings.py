import random

import pytest

from praatlike import ScriptError
from praatlike.text.decoding import decode

BIG = b"\xfe\xff"


@pytest.mark.parametrize("codec", ["utf_8", "utf_8_sig", "utf_16", "cp1252"])
def test_any_mix_of_symbols_is_decoded_rightly(codec):
    rng = random.Random(1)
    symbols = ["é", "ë", "’", "×", "€", "\xa0"] + [*"ɑʃː̃−₁𝛼"] * (codec != "cp1252")
    for _ in range(300):
        text = "é " + "".join(rng.choices([*symbols, "F1", "\t", "300.5"], k=rng.randint(0, 30)))
        assert decode(text.encode(codec), "x") == text


@pytest.mark.parametrize(
    ("setting", "text", "data"),
    [
        (None, "é", "é".encode()),
        ("UTF-16", "a", BIG + b"\0a"),
        ("try ASCII, then UTF-16", "a", b"a"),
        ("try ASCII, then UTF-16", "é", BIG + b"\0\xe9"),
        ("try ISO Latin-1, then UTF-16", "é", b"\xe9"),
        ("try ISO Latin-1, then UTF-16", "ɑ", BIG + b"\x02\x51"),
    ],
)
def test_the_writing_setting_holds_for_every_writer(praat, tmp_path, setting, text, data):
    if setting:
        praat.call("Text writing settings", setting)
    praat.run(f'writeFile: "w", "{text}"\nappendFile: "a", "{text}"')
    praat.run(f'Create Table with column names: "t", 0, "{text}"')
    praat.call("Save as comma-separated file", "t")
    assert (tmp_path / "w").read_bytes() == (tmp_path / "a").read_bytes() == data
    assert (tmp_path / "t").read_bytes() == data + (b"\0\n" if data[:2] == BIG else b"\n")


def test_the_reading_setting_chooses_the_8_bit_encoding(praat, tmp_path):
    (tmp_path / "x").write_bytes("café".encode("mac_roman"))
    praat.call("Text reading settings", "try UTF-8, then MacRoman")
    assert praat.eval('readFile$ ("x")') == "café"
    praat.call("Text reading settings", "UTF-8")
    with pytest.raises(ScriptError, match='"x" is not text'):
        praat.eval('readFile$ ("x")')


@pytest.mark.parametrize("codec", ["utf_8", "utf_8_sig", "utf_16", "utf_16_be", "cp1252"])
def test_appending_keeps_the_encoding(praat, tmp_path, codec):
    start = "\ufeffé\r\n" if codec == "utf_16_be" else "é\r\n"
    (tmp_path / "x").write_bytes(start.encode(codec))
    praat.run('appendFile: "x", "a"\nappendFile: "x", "ë"\nappendFile: "x", "€"')
    assert (tmp_path / "x").read_bytes() == f"{start}aë€".encode(codec)
