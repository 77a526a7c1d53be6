"""For the tests of the front ends."""

import os
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PRAATLIKE = [sys.executable, "-m", "praatlike"]


def doc_blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    assert blocks
    return blocks


def environment(**extra):
    """In which a child process buffers its output as it does for users."""
    return {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"} | extra
