"""The one gate to files, programs and the environment. Confinement is enforced here."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from praatlike.errors import ScriptError
from praatlike.text.decoding import decode

DEFAULT_ENCODING = "UTF-8"

_TRUST_HINT = "The host can allow it with Interpreter(trusted=True)."


class Files:
    """Every method takes a name as the script wrote it, relative to `folder`."""

    def __init__(self, folder: str, trusted: bool) -> None:
        self.start_folder = os.path.abspath(folder)
        self.folder = self.start_folder  # that of the running script
        self.trusted = trusted
        self.roots = [os.path.realpath(folder)]  # all that an untrusted script can reach
        self.encoding = DEFAULT_ENCODING  # an option of "Text writing settings..."

    def absolute(self, name: str) -> str:
        """The full name, without any check: not for opening."""
        if self.trusted and name.startswith("~/"):
            name = os.path.expanduser(name)
        return os.path.join(self.folder, name)

    def resolve(self, name: str) -> str:
        """The real path, links followed, if the script may reach it."""
        if "\0" in name:
            raise ScriptError("A file name cannot hold a null character.")
        path = os.path.realpath(self.absolute(name))
        if not self.trusted and not any(_is_within(path, root) for root in self.roots):
            raise ScriptError(
                f'"{name}" lies outside the folders that this script may use.',
                hint="The host can widen them with Interpreter(folder=...) or trusted=True.",
                fragment=name,
            )
        return path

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
        with reporting("read", name), open(self.resolve(name), "rb") as file:
            return file.read()

    def read_text(self, name: str) -> str:
        return decode(self.read_bytes(name), name)

    @contextlib.contextmanager
    def replacing(self, name: str) -> Iterator[BinaryIO]:
        """A stream whose bytes replace the file only if the block ends without an error."""
        path = self.resolve(name)
        with reporting("write", name):
            handle, draft = tempfile.mkstemp(dir=os.path.dirname(path), prefix=".saving-")
            try:
                with open(handle, "wb") as stream:
                    yield stream
                if os.path.exists(path):
                    shutil.copymode(path, draft)
                os.replace(draft, path)
            except BaseException:
                os.unlink(draft)
                raise

    def write_text(self, name: str, text: str) -> None:
        with self.replacing(name) as stream:
            stream.write(text.encode())

    def append_text(self, name: str, text: str) -> None:
        with reporting("write", name), open(self.resolve(name), "ab") as file:
            file.write(text.encode())


@contextlib.contextmanager
def reporting(verb: str, name: str) -> Iterator[None]:
    """Turn the system's complaint about a file into an error for the user."""
    try:
        yield
    except OSError as problem:
        reason = (problem.strerror or str(problem)).lower()
        hint = None
        if isinstance(problem, FileNotFoundError):
            hint = "A relative name starts from the folder of the script."
        raise ScriptError(f'Cannot {verb} "{name}": {reason}.', hint, name) from None


def _is_within(path: str, root: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(
        os.path.normcase(os.path.join(root, ""))
    )
