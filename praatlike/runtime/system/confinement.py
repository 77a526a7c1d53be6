"""Which files an untrusted script may read, and which it may change.

It starts with none. The host grants files and folders, for reading or also for writing. Inside a
granted folder hidden names stay out of reach, since secrets and repositories live there. Nothing
that Python would import or run can be changed anywhere, or the script could run code in the host.
"""

import os
import sys
from functools import cache
from typing import NamedTuple

from praatlike.errors import ScriptError

_PYTHON_ENDINGS = (
    *(".py", ".pyw", ".pyc", ".pyo", ".pyx", ".pxd", ".ipy", ".ipynb"),  # source and byte code
    *(".so", ".pyd", ".dll", ".dylib"),  # extension modules and their libraries
    *(".pyz", ".pyzw", ".egg", ".whl", ".pkl", ".pickle"),  # Loading a pickle runs code, too.
    *(".pth", "._pth", ".start", ".egg-link", "pyvenv.cfg", "matplotlibrc"),  # name code to load
)
# Package metadata names plug-ins, which libraries import unasked.
_PYTHON_FOLDER_ENDINGS = (
    *("__pycache__", "site-packages", "dist-packages"),
    *(".dist-info", ".egg-info", ".egg"),
)
_TRUST = "Interpreter(trusted=True)"


class Grant(NamedTuple):
    """A file, or a folder with what is in it. `prefix` is its path with a separator at the end."""

    prefix: str
    is_writable: bool


def grants_for(path: str, is_writable: bool) -> set[Grant]:
    """A path is granted both as it was written and with its links resolved."""
    return {Grant(_prefix(p), is_writable) for p in (os.path.abspath(path), os.path.realpath(path))}


def resolved(name: str, path: str) -> str:
    real = os.path.realpath(path)
    # In a loop of links `realpath` gives up halfway, and the rest may then hold another link.
    if os.path.realpath(real) != real:
        raise _outside(name)
    return real


def check_access(grants: set[Grant], name: str, path: str, real: str, writing: bool) -> None:
    """The script's `name` is `path` in full, and `real` with its links resolved."""
    path = os.path.abspath(path)
    covering = _covering(grants, real)
    if not covering:
        raise _outside(name)
    if _is_hidden(grants, real) or (path != real and _is_hidden(grants, path)):
        raise _refusal(
            name,
            "is hidden or lies in a hidden folder, which this script may not use",
            f"Give it to a file field of the script's form, or pass {_TRUST}.",
        )
    if not writing:
        return
    if not any(grant.is_writable and _shows(grant, real) for grant in covering):
        raise _refusal(
            name,
            "lies outside the folders that this script may write in",
            "Pass Interpreter(folder=...) a folder that holds it, give it to an outfile field of "
            "the script's form, or pass trusted=True.",
        )
    if _is_python(real) or (path != real and _is_python(path)):
        raise _refusal(
            name,
            "is a file that Python could import or run, which this script may not change",
            f"Choose another name, or pass {_TRUST}.",
        )


def check_contents(name: str, folder: str) -> None:
    """Renaming a folder renames all that is in it, which may make a package importable."""
    for parent, folders, files in os.walk(folder):
        for entry in folders + files:
            path = os.path.join(parent, entry)
            is_linked_folder = entry in folders and os.path.islink(path)
            if entry.startswith(".") or is_linked_folder or _is_python(path):
                raise _refusal(
                    name,
                    "holds hidden files, Python files or links to folders, so this script may "
                    "not move it",
                    f"Move its other files one by one, or pass {_TRUST}.",
                )


def _outside(name: str) -> ScriptError:
    return _refusal(
        name,
        "lies outside the folders that this script may use",
        "Pass Interpreter(folder=...) a folder that holds it, give it to a file field of the "
        "script's form, or pass trusted=True.",
    )


def _refusal(name: str, reason: str, hint: str) -> ScriptError:
    return ScriptError(f'"{name}" {reason}.', hint, name)


def _prefix(path: str) -> str:
    return os.path.normcase(os.path.join(path, ""))


def _covering(grants: set[Grant], path: str) -> list[Grant]:
    prefix = _prefix(path)
    return [grant for grant in grants if prefix.startswith(grant.prefix)]


def _shows(grant: Grant, path: str) -> bool:
    """What the host granted may itself be hidden: only the names below it count."""
    return os.sep + "." not in _prefix(path)[len(grant.prefix) - 1 :]


def _is_hidden(grants: set[Grant], path: str) -> bool:
    covering = _covering(grants, path)
    return bool(covering) and not any(_shows(grant, path) for grant in covering)


def _is_python(path: str) -> bool:
    # Windows ignores final dots and blanks, and "a.py::$DATA" is a.py. It and macOS ignore case.
    names = [name.removesuffix("::$data").rstrip(". ") for name in path.casefold().split(os.sep)]
    return (
        names[-1].endswith(_PYTHON_ENDINGS)
        or any(name.endswith(_PYTHON_FOLDER_ENDINGS) for name in names)
        or _prefix(path).startswith(_installation())
        or _is_named_by_host(path)
        or _starts_like_a_program(path)
    )


@cache
def _installation() -> tuple[str, ...]:
    """The folders of Python itself, and that of our parser's tables, which are a pickle."""
    import sysconfig

    import platformdirs

    kinds = ("stdlib", "platstdlib", "purelib", "platlib", "scripts")
    folders = [*map(sysconfig.get_path, kinds), sys.executable or os.devnull]
    folders.append(platformdirs.user_cache_dir("praatlike", appauthor=False))
    return tuple(_prefix(os.path.realpath(folder)) for folder in folders)


def _is_named_by_host(path: str) -> bool:
    """Its main program and the zip archives on its module path can have any name."""
    name = os.path.basename(path).casefold()
    named = [getattr(sys.modules.get("__main__"), "__file__", None), *sys.path]
    for entry in (str(entry) for entry in named if entry):
        if name in entry.casefold().replace("/", os.sep).split(os.sep):
            is_part = _prefix(os.path.realpath(entry)).startswith(_prefix(path))
            if is_part and not os.path.isdir(path):
                return True
    return False


def _starts_like_a_program(path: str) -> bool:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        line = file.readline(256)
    return line.startswith(b"#!") and (b"python" in line or b"uv run" in line)
