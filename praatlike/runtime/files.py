"""The one gate to files, programs and the environment. Confinement is enforced here."""

from __future__ import annotations

import contextlib
import errno
import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, BinaryIO

from praatlike.errors import ScriptError
from praatlike.runtime import encodings, saving
from praatlike.runtime.appending import Appender
from praatlike.text.decoding import decode

if TYPE_CHECKING:
    from praatlike.runtime.programs import Outcome

_TRUST_HINT = "The host can allow it with Interpreter(trusted=True)."


class Files:
    """Every method takes a name as the script wrote it, relative to `folder`."""

    def __init__(self, folder: str, trusted: bool) -> None:
        self.start_folder = os.path.abspath(folder)
        self.folder = self.start_folder  # that of the running script
        self.trusted = trusted
        self.roots = [os.path.realpath(folder)]  # all that an untrusted script can reach
        self.encoding = encodings.DEFAULT_WRITING  # an option of "Text writing settings..."
        self.reading = encodings.DEFAULT_READING  # an option of "Text reading settings..."
        self._appender = Appender()

    @property
    def has_default_settings(self) -> bool:
        defaults = encodings.DEFAULT_WRITING, encodings.DEFAULT_READING
        return (self.encoding, self.reading) == defaults

    def absolute(self, name: str) -> str:
        """The full name, without any check: not for opening."""
        if self.trusted and name.startswith("~/"):
            name = os.path.expanduser(name)
        return os.path.join(self.folder, name)

    def resolve(self, name: str) -> str:
        """The real path, links followed, if the script may reach it."""
        path = self._reachable(name)
        return os.path.realpath(path) if self.trusted else path

    def _reachable(self, name: str) -> str:
        """The path to open. Links are followed only to confine: /dev/stdout has no real path."""
        if "\0" in name:
            raise ScriptError("A file name cannot hold a null character.")
        if self.trusted:
            return self.absolute(name)
        with reporting("find", name):
            path = os.path.realpath(self.absolute(name))
        if not self._reaches(path):
            raise ScriptError(
                f'"{name}" lies outside the folders that this script may use.',
                hint="The host can widen them with Interpreter(folder=...) or trusted=True.",
                fragment=name,
            )
        return path

    def _reaches(self, real_path: str) -> bool:
        # In a loop of links `realpath` gives up halfway, and the rest may then hold another link.
        is_real = os.path.realpath(real_path) == real_path
        return is_real and any(_is_within(real_path, root) for root in self.roots)

    def _entry(self, name: str) -> str:
        """The path, where a link stands for itself: for deleting and renaming."""
        folder, last = os.path.split(name.rstrip("/" + os.sep))
        if last in ("", ".", ".."):
            raise ScriptError(f'"{name}" does not end in the name of a file.', fragment=name)
        return os.path.join(self._reachable(folder), last)

    @contextlib.contextmanager
    def allowing(self, *names: str) -> Iterator[None]:
        """For a while, also let the script reach files or folders that the host itself named."""
        outer = self.roots
        with contextlib.suppress(ValueError):  # `resolve` refuses a name with a null character.
            self.roots = outer + [os.path.realpath(self.absolute(name)) for name in names]
        try:
            yield
        finally:
            self.roots = outer

    def require_trust(self, action: str) -> None:
        if not self.trusted:
            raise ScriptError(f"This script is not allowed to {action}.", _TRUST_HINT)

    def read_bytes(self, name: str) -> bytes:
        with reporting("read", name), open(self._reachable(name), "rb") as file:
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
        with reporting("write", name), saving.replacing(self._reachable(name)) as stream:
            yield stream

    @contextlib.contextmanager
    def replacing_text(self, name: str) -> Iterator[Callable[[str], object]]:
        """Like `replacing`, with a function that takes each piece of text."""
        codecs = encodings.WRITING[self.encoding]
        with self.replacing(name) as stream:
            if len(codecs) == 1:
                stream.write(encodings.file_bytes("", codecs))
                yield lambda text: stream.write(text.encode(codecs[0]))
            else:
                pieces: list[str] = []
                yield pieces.append
                stream.write(encodings.file_bytes("".join(pieces), codecs))

    def write_text(self, name: str, text: str) -> None:
        with self.replacing(name) as stream:
            stream.write(encodings.file_bytes(text, encodings.WRITING[self.encoding]))

    def append_text(self, name: str, text: str) -> None:
        """Keeps the encoding of the file, unless that cannot hold the text."""
        writing, reading = encodings.WRITING[self.encoding], encodings.READING[self.reading]
        with reporting("write", name):
            self._appender.append(self._reachable(name), text, writing, reading)

    def is_readable(self, name: str) -> bool:
        with reporting("find", name):
            return bool(name) and os.access(self._reachable(name), os.R_OK)

    def is_folder(self, name: str) -> bool:
        return bool(name) and os.path.isdir(self._reachable(name))

    def entries(self, folder: str, want_folders: bool) -> list[str]:
        """The names of the files, or of the folders, in a folder."""
        with reporting("list", folder or "."), os.scandir(self._reachable(folder)) as found:
            return [
                entry.name
                for entry in found
                if (self.trusted or not entry.is_symlink() or self._link_is_within(entry.path))
                and (os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()) == want_folders
            ]

    def _link_is_within(self, path: str) -> bool:
        return self._reaches(os.path.realpath(path))

    def delete(self, name: str) -> None:
        """Remove a file, a link or an empty folder, if it is there."""
        path = self._entry(name)
        with reporting("delete", name), contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (os.rmdir if os.path.isdir(path) and not os.path.islink(path) else os.unlink)(path)

    def move(self, name: str, new_name: str) -> None:
        import shutil

        source, target = self._entry(name), self._entry(new_name)
        with reporting(f'move "{name}" to', new_name):
            # Where case does not count, a new spelling names the file itself.
            if os.path.lexists(target) and not os.path.samestat(os.lstat(source), os.lstat(target)):
                raise FileExistsError(errno.EEXIST, "That name is taken")
            shutil.move(source, target)

    def create_folder(self, name: str) -> None:
        path = self._reachable(name)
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

    def run(self, command: str | list[str], poll: Callable[[], None]) -> Outcome:
        """Run a line of the shell, or a program with its arguments, in the script's folder."""
        from praatlike.runtime.programs import run_program

        self.require_trust("run programs")
        if "\0" in "".join(command):
            raise ScriptError("A command cannot hold a null character.")
        with reporting("run", command if isinstance(command, str) else command[0]):
            return run_program(command, self.folder, poll)


class reporting(contextlib.AbstractContextManager[None]):
    """Turns the system's complaint about a file into an error for the user."""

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


def _is_within(path: str, root: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(
        os.path.normcase(os.path.join(root, ""))
    )
