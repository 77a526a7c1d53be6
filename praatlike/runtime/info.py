"""The Info window: output goes out at once, and is also kept for `info$ ()`."""

import io
from collections.abc import Callable


class Info:
    def __init__(self) -> None:
        self.sink: Callable[[str], object] = len
        self._buffer = io.StringIO(newline="")

    def append(self, text: str) -> None:
        self._buffer.write(text)
        self.sink(text)

    def write(self, text: str) -> None:
        """Empty the buffer, then append."""
        self._buffer = io.StringIO(newline="")
        self.append(text)

    def text(self) -> str:
        return self._buffer.getvalue()
