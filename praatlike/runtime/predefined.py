"""The variables that every script starts with."""

import os
import sys
import tempfile

from praatlike.runtime.system.files import Files
from praatlike.values import Value

PRAAT_VERSION = "6.4.39"

_IS_64_BIT = sys.maxsize > 2**32
_MACHINE = os.uname().machine if hasattr(os, "uname") else os.environ.get("PROCESSOR_ARCHITECTURE")
_IS_ARM = (_MACHINE or "").lower().startswith(("arm", "aarch"))
_NUMBERS = {
    "praatVersion": int(PRAAT_VERSION.replace(".", "")),
    "macintosh": sys.platform == "darwin",
    "windows": sys.platform == "win32",
    "unix": sys.platform not in ("darwin", "win32"),
    "praat_32bit": not _IS_64_BIT,
    "praat_64bit": _IS_64_BIT,
    "praat_intel32": not _IS_ARM and not _IS_64_BIT,
    "praat_intel64": not _IS_ARM and _IS_64_BIT,
    "praat_arm64": _IS_ARM and _IS_64_BIT,
    "left": 1,
    "right": 2,
    "mono": 1,
    "stereo": 2,
    "all": 0,
    "average": 0,
}


def predefined_variables(files: Files, folder: str) -> dict[str, Value]:
    """An untrusted script learns nothing of the user's folders: it is told its own."""
    home = files.home
    return {
        **{name: float(number) for name, number in _NUMBERS.items()},
        "newline$": "\n",
        "tab$": "\t",
        "praatVersion$": PRAAT_VERSION,
        "defaultDirectory$": folder,
        "shellDirectory$": files.start_folder,
        "homeDirectory$": home,
        "preferencesDirectory$": os.path.join(home, ".praat-dir") if files.trusted else home,
        "temporaryDirectory$": tempfile.gettempdir() if files.trusted else home,
    }
