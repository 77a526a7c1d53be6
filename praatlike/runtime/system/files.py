"""A script's only access to files, other programs and the environment.

Unless the script is trusted, every path is checked here by the rules in `confinement.py`.
"""

from __future__ import annotations

import contextlib
import errno
import io
import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from praatlike.errors import ScriptError
from praatlike.runtime.system import confinement, encodings, saving
from praatlike.runtime.system.appending import Appender
from praatlike.runtime.system.cancellation import CancellationToken
from praatlike.text.decoding import decode

if TYPE_CHECKING:
    from praatlike.runtime.system.programs import Outcome

Piece = TypeVar("Piece")

_TRUST_HINT = "The host can allow it with Interpreter(trusted=True)."


class Files:
    """Every method takes a name as the script wrote it, relative to `folder`."""

    def __init__(self, folder: str | None, trusted: bool) -> None:
        """Without a `folder`, names start from the working folder, but that is not granted."""
        self.start_folder = os.path.abspath(folder or os.getcwd())
        self.folder = self.start_folder  # that of the running script
        self.trusted = trusted
        # An untrusted script is not told where the user's home is.
        self.home = os.path.expanduser("~") if trusted else self.start_folder
        self.grants = confinement.grants_for(folder, is_writable=True) if folder else set()
        self.cancellation = CancellationToken()
        self.is_running_program = False
        self.encoding = encodings.DEFAULT_WRITING  # an option of "Text writing settings..."
        self.reading = encodings.DEFAULT_READING  # an option of "Text reading settings..."
        self._appender = Appender()

    def start_in(self, folder: str) -> None:
        """For a confined session that follows the working folder of its host."""
        self.start_folder = self.folder = self.home = folder

    def absolute(self, name: str) -> str:
        """The full name, without any check: not for opening."""
        if _starts_at_home(name):
            name = self.home + name[1:]
        return os.path.join(self.folder, name)

    def resolve(self, name: str) -> str:
        """The real path, links followed, if the script may read it."""
        path = self._checked(name)
        return os.path.realpath(path) if self.trusted else path

    def _checked(self, name: str, writing: bool = False, follow_link: bool = True) -> str:
        """The path to open. Links are followed only to confine: /dev/stdout has no real path."""
        if "\0" in name:
            raise ScriptError("A file name cannot hold a null character.")
        path = self.absolute(name)
        if self.trusted:
            return path
        with reporting("find", name):
            if follow_link:
                real = confinement.resolved(name, path)
            else:
                folder, last = os.path.split(path)
                real = os.path.join(confinement.resolved(name, folder), last)
            confinement.check_access(self.grants, name, path, real, writing)
        return real

    def _entry(self, name: str) -> str:
        """The path, where a link stands for itself: for deleting and renaming."""
        name = name.rstrip("/" + os.sep)
        if os.path.basename(name) in ("", ".", "..") or name == "~":
            raise ScriptError(f'"{name}" does not end in the name of a file.', fragment=name)
        path = self._checked(name, writing=True, follow_link=False)
        if not self.trusted and os.path.isdir(path):
            # A granted folder is the host's: only what is in it is the script's to remove.
            confinement.check_access(self.grants, name, path, os.path.dirname(path), writing=True)
        return path

    def allow(self, name: str, writing: bool = False) -> str:
        """Grant a file or folder that the host itself named, until `allowing` ends.

        Returns the name to use, in which "~" has become the user's home.
        """
        name = os.path.expanduser(name) if _starts_at_home(name) else name
        if not self.trusted:
            with contextlib.suppress(ValueError):  # `_checked` refuses a null character.
                self.grants = self.grants | confinement.grants_for(self.absolute(name), writing)
        return name

    @contextlib.contextmanager
    def allowing(self, *names: str) -> Iterator[None]:
        """Grant these for reading. At the end, take back all new grants and close all files."""
        outer = self.grants
        try:
            for name in names:
                self.allow(name)
            yield
        finally:
            self.grants = outer
            self._close_files()

    def _close_files(self) -> None:
        if self._appender.open_files:
            with reporting("close", "a file that was appended to"):
                self._appender.close()

    def require_trust(self, action: str) -> None:
        if not self.trusted:
            raise ScriptError(f"This script is not allowed to {action}.", _TRUST_HINT)

    @contextlib.contextmanager
    def opening(self, name: str) -> Iterator[BinaryIO]:
        """A stream from `open_seekable`."""
        with reporting("read", name), open_seekable(self._checked(name)) as stream:
            yield stream

    def read_bytes(self, name: str) -> bytes:
        with reporting("read", name), open(self._checked(name), "rb") as file:
            return file.read()

    def read_text(self, name: str) -> str:
        return self.decode(self.read_bytes(name), name)

    def read_lines(self, name: str) -> list[str]:
        text = self.read_text(name)
        return text.removesuffix("\n").split("\n") if text else []

    def decode(self, data: bytes, source: str) -> str:
        return decode(data, source, encodings.READING[self.reading])

    @contextlib.contextmanager
    def replacing(self, name: str) -> Iterator[BinaryIO]:
        """A stream whose bytes replace the file only if the block ends without an error."""
        path = self._checked(name, writing=True)
        with reporting("write", name), saving.replacing(path) as stream:
            yield stream

    @contextlib.contextmanager
    def replacing_bytes(self, name: str) -> Iterator[Callable[[bytes], object]]:
        """Like `replacing`, with a function that takes each piece and heeds the time limit."""
        with self.replacing(name) as stream:
            yield self._polling(stream.write)

    @contextlib.contextmanager
    def replacing_text(self, name: str) -> Iterator[Callable[[str], object]]:
        """Like `replacing_bytes`, in the encoding of the writing settings."""
        codecs = encodings.WRITING[self.encoding]
        path = self._checked(name, writing=True)
        with reporting("write", name), saving.replacing(path) as stream:
            if len(codecs) == 1:
                stream.write(encodings.file_bytes("", codecs))
                yield self._polling(lambda text: stream.write(text.encode(codecs[0])))
                return
            pieces: list[str] = []
            yield self._polling(pieces.append)
            stream.write(encodings.file_bytes(text := "".join(pieces), codecs))
        with reporting("write", name):
            self._appender.remember(self.absolute(name), text, codecs)

    def _polling(self, write: Callable[[Piece], object]) -> Callable[[Piece], None]:
        def poll_and_write(piece: Piece) -> None:
            self.cancellation.poll()
            write(piece)

        return poll_and_write

    def write_text(self, name: str, text: str) -> None:
        with self.replacing_text(name) as write:
            write(text)

    def append_text(self, name: str, text: str) -> None:
        """Keeps the encoding of the file, unless that is certain and cannot hold the text."""
        key = self.folder, name
        try:  # Scripts do this for every row, and `with` would cost a fifth of the time.
            file = self._appender.open_files.get(key)
            if file is None or not file.try_append(text):
                self._checked(name, writing=True)
                codecs = encodings.WRITING[self.encoding], encodings.READING[self.reading]
                self._appender.append(key, self.absolute(name), text, *codecs)
        except (OSError, UnicodeEncodeError):
            with reporting("write", name):
                raise

    def is_readable(self, name: str) -> bool:
        with reporting("find", name):
            return bool(name) and os.access(self._checked(name), os.R_OK)

    def is_folder(self, name: str) -> bool:
        return bool(name) and os.path.isdir(self._checked(name))

    def entries(self, folder: str, want_folders: bool) -> list[str]:
        """The names of the files, or of the folders, in a folder."""
        with reporting("list", folder or "."), os.scandir(self._checked(folder)) as found:
            return [
                entry.name
                for entry in found
                if (self.trusted or not entry.is_symlink() or self._may_read(entry.path))
                and (os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()) == want_folders
            ]

    def _may_read(self, path: str) -> bool:
        try:
            return bool(self._checked(path))
        except ScriptError:
            return False

    def delete(self, name: str) -> None:
        """Remove a file, a link or an empty folder, if it is there."""
        path = self._entry(name)
        self._close_files()
        with reporting("delete", name), contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (os.rmdir if os.path.isdir(path) and not os.path.islink(path) else os.unlink)(path)

    def move(self, name: str, new_name: str) -> None:
        import shutil

        source, target = self._entry(name), self._entry(new_name)
        self._close_files()
        with reporting(f'move "{name}" to', new_name):
            if not self.trusted:
                # Under its new name, a link would offer what it points to for import.
                confinement.check_contents(name, self._checked(name, writing=True))
            # Where case does not count, a new spelling names the file itself.
            if os.path.lexists(target) and not os.path.samestat(os.lstat(source), os.lstat(target)):
                raise FileExistsError(errno.EEXIST, "That name is taken")
            shutil.move(source, target)

    def create_folder(self, name: str) -> None:
        path = self._checked(name, writing=True)
        with reporting("create the folder", name):
            if not os.path.isdir(path):
                os.mkdir(path)

    def change_folder(self, name: str) -> None:
        if not self.is_folder(name):
            raise ScriptError(f'There is no folder "{name}".', fragment=name)
        self.folder = self.resolve(name)

    def environment(self, name: str) -> str:
        self.require_trust("read the environment")
        with reporting("look up", name):
            return os.environ.get(name, "")

    def run(self, command: str | list[str]) -> Outcome:
        """Run a line of the shell, or a program with its arguments, in the script's folder."""
        from praatlike.runtime.system.programs import run_program

        self.require_trust("run programs")
        if "\0" in "".join(command):
            raise ScriptError("A command cannot hold a null character.")
        self._close_files()  # A file that is open for writing cannot be run.
        self.is_running_program = True
        try:
            with reporting("run", command if isinstance(command, str) else command[0]):
                return run_program(command, self.folder, self.cancellation.poll)
        finally:
            self.is_running_program = False


def open_seekable(path: str) -> BinaryIO:
    """An unbuffered stream for reading, without any check. A pipe is read into memory first."""
    stream = io.FileIO(path)
    if stream.seekable():
        return stream
    with stream:
        return io.BytesIO(stream.read())


class reporting(contextlib.AbstractContextManager[None]):
    """Turns an OSError about a file into an error for the user."""

    def __init__(self, verb: str, name: str) -> None:
        self._verb, self._name = verb, name

    def __exit__(self, kind: object, problem: BaseException | None, traceback: object) -> None:
        if isinstance(problem, OSError):
            reason, hint = (problem.strerror or str(problem)).lower(), _hint(self._verb, problem)
        elif isinstance(problem, UnicodeEncodeError):
            reason, hint = f"U+{ord(problem.object[problem.start]):04X} is not a character", None
        else:
            return
        name = self._name.encode(errors="replace").decode()
        raise ScriptError(f'Cannot {self._verb} "{name}": {reason}.', hint, name) from None


def _hint(verb: str, problem: OSError) -> str | None:
    if problem.errno == errno.ENOENT and verb == "write":
        return "Its folder does not exist. createFolder makes one."
    if problem.errno == errno.ENOENT and verb != "run":
        return "A relative name starts from the folder of the script."
    if problem.errno in (errno.ENOSPC, errno.EFBIG):
        return "Make room and try again. An existing file has kept its contents."
    return None


def _starts_at_home(name: str) -> bool:
    return name[:2] in ("~", "~/", "~" + os.sep)
