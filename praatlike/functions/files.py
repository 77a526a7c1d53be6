"""Reading and writing text files, and working with folders."""

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.runtime.system.listing import matching_names
from praatlike.text.numbers import parse_number
from praatlike.values import Matrix, StringVector, Value, Vector, value_text

_NUMBERS_PER_POLL = 16_384


@function("writeFile")
def write_file(session: Session, path: str, *values: Value) -> None:
    """Replace a file by the values."""
    session.files.write_text(path, _joined(session, values))


@function("writeFileLine")
def write_file_line(session: Session, path: str, *values: Value) -> None:
    """Replace a file by the values and a line end."""
    session.files.write_text(path, _joined(session, values) + "\n")


@function("appendFile")
def append_file(session: Session, path: str, *values: Value) -> None:
    """Add the values to the end of a file, which need not exist yet."""
    session.files.append_text(path, _joined(session, values))


@function("appendFileLine")
def append_file_line(session: Session, path: str, *values: Value) -> None:
    """Add the values and a line end to a file, which need not exist yet."""
    session.files.append_text(path, _joined(session, values) + "\n")


def _joined(session: Session, values: tuple[Value, ...]) -> str:
    text = ""
    for value in values:
        text += value if type(value) is str else _text(session, value)
    return text


def _text(session: Session, value: Value) -> str:
    """`value_text`, in parts if the value is large, so that the time limit can stop it."""
    if isinstance(value, (float, str, list)) or value.size <= _NUMBERS_PER_POLL:
        return value_text(value)
    if value.ndim == 2 and len(value) == 1:
        return _text(session, value[0])
    session.cancellation.poll()
    half, separator = len(value) // 2, " " if value.ndim == 1 else "\n"
    return _text(session, value[:half]) + separator + _text(session, value[half:])


@function("readFile")
def read_number(session: Session, path: str) -> float:
    """The number that a file starts with, or undefined."""
    return parse_number(session.files.read_text(path))


@function("readFile$")
def read_text(session: Session, path: str) -> str:
    """The text of a file."""
    return session.files.read_text(path)


@function("readFile#")
def read_vector(session: Session, path: str) -> Vector:
    """The numbers in a file, separated by white space."""
    from praatlike.formats.raw_numbers import read_numbers

    return read_numbers(session.files.read_text(path), path)


@function("readFile##")
def read_matrix(session: Session, path: str) -> Matrix:
    """The numbers in a file, with a row for each line."""
    from praatlike.formats.raw_numbers import read_rows

    return read_rows(session.files.read_text(path), path)


@function("readLinesFromFile$#")
def read_lines(session: Session, path: str) -> StringVector:
    """The lines of a file, without their ends."""
    return session.files.read_lines(path)


@function("fileReadable")
def file_readable(session: Session, path: str) -> bool:
    """Whether a file or folder exists and can be read."""
    return session.files.is_readable(path)


@function("folderExists")
def folder_exists(session: Session, path: str) -> bool:
    """Whether a folder exists."""
    return session.files.is_folder(path)


@function("tryToWriteFile")
def try_to_write(session: Session, path: str) -> bool:
    """Create a file or empty it, and tell whether that worked."""
    return _succeeds(session.files.write_text, path)


@function("tryToAppendFile")
def try_to_append(session: Session, path: str) -> bool:
    """Whether text can be added to a file. One that does not exist is created."""
    return _succeeds(session.files.append_text, path)


def _succeeds(write: Callable[[str, str], None], path: str) -> bool:
    try:
        write(path, "")
    except ScriptError:
        return False
    return True


@function("deleteFile")
def delete_file(session: Session, path: str) -> None:
    """Remove a file or an empty folder, if it exists."""
    session.files.delete(path)


@function("moveAndOrRenameFile")
def move_file(session: Session, path: str, new_path: str) -> None:
    """Move or rename a file. It never replaces another."""
    session.files.move(path, new_path)


@function("createFolder", "createDirectory")
def create_folder(session: Session, path: str) -> None:
    """Make a folder inside an existing one, unless it is there already."""
    session.files.create_folder(path)


@function("setWorkingDirectory")
def set_working_folder(session: Session, path: str) -> None:
    """Let relative names start from this folder, until the script ends."""
    session.files.change_folder(path)


@function("fileNames$#")
def file_names(session: Session, pattern: str) -> StringVector:
    """The sorted names of the files in a folder, or of those that match, as in "data/*.csv"."""
    return matching_names(session.files, pattern, want_folders=False)


@function("folderNames$#")
def folder_names(session: Session, pattern: str) -> StringVector:
    """The sorted names of the folders in a folder, or of those that match, as in "data/s*"."""
    return matching_names(session.files, pattern, want_folders=True)


@function("fileNames_caseInsensitive$#")
def file_names_in_any_case(session: Session, pattern: str) -> StringVector:
    """The sorted names of the files that match a pattern, in upper or lower case."""
    return matching_names(session.files, pattern, want_folders=False, ignore_case=True)


@function("folderNames_caseInsensitive$#")
def folder_names_in_any_case(session: Session, pattern: str) -> StringVector:
    """The sorted names of the folders that match a pattern, in upper or lower case."""
    return matching_names(session.files, pattern, want_folders=True, ignore_case=True)
