"""What a layout needs of a file, in any format and in either direction.

A layout names a type's fields once, in order. Each field comes with a function that gets its value
from the object. A writer calls that function and stores the value; a reader has no object, ignores
the function and takes the value from the file. Both return the value, so the layout can size later
fields by it, check it, and build the object.
"""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from praatlike.errors import ScriptError
from praatlike.limits import MAX_CELLS

if TYPE_CHECKING:
    from praatlike.formats.ragged import FrameFields, Frames
    from praatlike.formats.timed_texts import RecordFields, TimedTexts
    from praatlike.numerics.arrays import FloatArray, IntArray

Value = TypeVar("Value")
Get: TypeAlias = Callable[[], Value]
LabelledCells: TypeAlias = "tuple[FloatArray, list[str], list[str]]"  # cells, row and column labels

PRESENCE = ("<absent>", "<exists>")
YES_OR_NO = ("<no>", "<yes>")
CUT_SHORT_HINT = "The file is cut short, or a size in it is too large."
_NO_SECTION = contextlib.nullcontext()


class Archive(ABC):
    is_binary = False
    version = 0  # of the class whose fields are passing
    # Set by a layout whose files other programs write: data after the object is then no error.
    may_have_surplus = False

    @abstractmethod
    def fault(self, cause: str, hint: str | None = None) -> ScriptError:
        """An error about the field that passed last."""

    @abstractmethod
    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int: ...

    @abstractmethod
    def real(self, name: str, get: Get[float]) -> float: ...

    @abstractmethod
    def text(self, name: str, get: Get[str]) -> str: ...

    @abstractmethod
    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool: ...

    @abstractmethod
    def integers(self, name: str, get: Get[IntArray], count: int) -> IntArray: ...

    @abstractmethod
    def reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray: ...

    @abstractmethod
    def texts(self, name: str, get: Get[list[str]], count: int, member: str = "") -> list[str]:
        """With a `member`, the text format shows each as a record with one field of that name."""

    @abstractmethod
    def labelled_cells(self, get: Get[LabelledCells]) -> LabelledCells:
        """A TableOfReal, which the formats arrange differently."""

    @abstractmethod
    def text_rows(
        self, get: Get[Sequence[list[str]]], n_rows: int, n_columns: int
    ) -> Sequence[list[str]]:
        """The cells of a Table: by row in the file, by column here."""

    @abstractmethod
    def frames(self, fields: FrameFields, get: Get[Frames], n_frames: int) -> Frames:
        """Frames that each have their own number of items."""

    @abstractmethod
    def timed_texts(self, fields: RecordFields, get: Get[TimedTexts], count: int) -> TimedTexts:
        """A reader refuses a record with an undefined time, or one that ends before it starts."""

    def long_text(self, name: str, get: Get[str]) -> str:
        """A text whose length takes four bytes in a binary file."""
        return self.text(name, get)

    def part(self, get: Get[Any]) -> Any:
        """An object within the object, to hand to its own layout. A reader has none."""
        return get()

    def single_reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        """Numbers that old binary files hold in four bytes."""
        return self.reals(name, get, *shape)

    def real_records(
        self, name: str, members: tuple[str, ...], get: Get[FloatArray], count: int
    ) -> FloatArray:
        """A row of numbers for each record. Only the long text format names the `members`."""
        return self.reals(name, get, count, len(members))

    def class_name(self, get: Get[str]) -> str:
        return self.text("class", get)

    def categories(self, get: Get[list[str]], count: int) -> list[str]:
        return self.texts("item", get, count, "string")

    def section(self, heading: str) -> contextlib.AbstractContextManager[None]:
        """Fields that the text format indents under a heading."""
        return _NO_SECTION

    def size(self, name: str, get: Get[int], least: int = 0) -> int:
        count = self.integer(name, get)
        if count < least:
            raise self.fault(f'"{name}" should be at least {least}, but is {count}.')
        if count > MAX_CELLS:
            raise self.fault(f'"{name}" is more than the limit of {MAX_CELLS:,}.')
        return count

    def same_size(self, name: str, get: Get[int], expected: int) -> None:
        """A size that follows from the fields before it."""
        count = self.integer(name, get)
        self.require(count == expected, f'"{name}" is {count}, but other fields imply {expected}.')

    def present(self, name: str) -> None:
        """The flag before a part that an object cannot do without."""
        self.require(self.flag(name, lambda: True), f'The part "{name}" is absent.')

    def require(self, condition: bool, cause: str) -> None:
        if not condition:
            raise self.fault(cause)


class Reader(Archive):
    @abstractmethod
    def has_more(self) -> bool: ...

    @abstractmethod
    def skip_text(self, expected: str) -> bool:
        """Pass over the next field if it is this text."""

    def part(self, get: Get[Any]) -> Any:
        return None

    @staticmethod
    def _broken_frame(fields: FrameFields, number: int) -> tuple[str, str]:
        return f'Frame {number} is incomplete, or its "{fields.size}" is wrong.', CUT_SHORT_HINT

    def check_end(self) -> None:
        if self.has_more():
            raise self.fault(
                "The object ends here, but more data follows.", "A size in the file is too small."
            )


class Writer(Archive):
    def fault(self, cause: str, hint: str | None = None) -> ScriptError:
        return ScriptError(f"The object cannot be saved. {cause}", hint)

    def check_shape(self, name: str, actual: tuple[int, ...], declared: tuple[int, ...]) -> None:
        """Never write what could not be read back."""
        if actual != declared:
            raise self.fault(f'"{name}" has the shape {actual}, but other fields imply {declared}.')
