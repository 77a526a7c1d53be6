"""A line into which values will be pasted, as far as it can be known without running."""

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.syntax.interpolation import MARKS, MAX_MARKS, Paste, mark, scan
from praatlike.syntax.splitting import blank_out_strings


class Unreadable(ScriptError):
    """A syntax error, as opposed to a mistake in a line that could be read."""

    @classmethod
    def of(cls, error: ScriptError) -> "Unreadable":
        return cls(error.cause, error.hint, error.fragment, error.offset)


class MarkedLine:
    """`text` has a mark in the place of each quoted name that may be a variable."""

    def __init__(self, line: str, may_exist: Callable[[str], bool]) -> None:
        self.pastes: dict[str, Paste] = {}
        self.text = ""
        for piece in scan(line, may_exist).pieces:
            if isinstance(piece, Paste):
                self.pastes[hole := mark(len(self.pastes) % MAX_MARKS)] = piece
            self.text += piece if isinstance(piece, str) else hole

    def pastes_text_in(self, part: str) -> bool:
        return any(self.pastes[hole].is_string for hole in MARKS.findall(part))

    @property
    def is_shapeless(self) -> bool:
        """A string that is pasted outside quotes can be any number of arguments or operators."""
        return bool(self.pastes) and self.pastes_text_in(blank_out_strings(self.text))

    @property
    def example(self) -> str:
        """The line as it would be if every variable held 1."""
        return MARKS.sub("1", self.text)

    def unmarked(self, error: ScriptError) -> ScriptError:
        """The error in terms of the line as it was written."""
        offset = len(self._written(error.fragment[: error.offset]))
        hint = error.hint and self._written(error.hint)
        return ScriptError(self._written(error.cause), hint, self._written(error.fragment), offset)

    def _written(self, text: str) -> str:
        def quoted(paste: Paste) -> str:
            precision = "" if paste.decimals is None else f":{paste.decimals}"
            return f"'{paste.name}{precision}{'%' * paste.percent}'"

        return MARKS.sub(lambda hole: quoted(self.pastes[hole[0]]), text)
