"""Output, progress and questions at the command line."""

import os
import shutil
import sys
from typing import TextIO

from praatlike.api.engine import Progress
from praatlike.runtime.session import Question

_QUIET_SECONDS = 1.0


class Terminal:
    """Progress goes to standard error, on one line that any other output first wipes."""

    def __init__(self) -> None:
        self.shows_progress = _is_terminal(sys.stderr)
        self.can_ask = self.shows_progress and _is_terminal(sys.stdin)
        self._shares_screen = self.shows_progress and _is_terminal(sys.stdout)
        self._status_width = 0
        self._is_mid_line = False

    def write(self, text: str) -> None:
        if self._shares_screen and text:
            self.wipe()
            self._is_mid_line = not text.endswith("\n")
            print(text, end="", flush=True)
        else:
            sys.stdout.write(text)

    def complain(self, text: str) -> None:
        self.wipe()
        try:
            sys.stdout.flush()
            self.end_line()
        finally:  # The message matters even if the output is broken.
            print(text, file=sys.stderr)

    def end_line(self) -> None:
        if self._is_mid_line:
            self.write("\n")

    def show_progress(self, progress: Progress) -> None:
        seconds, location, loop, done = progress
        if seconds >= _QUIET_SECONDS and location:
            place = f"{os.path.basename(location.file)}:{location.line}"
            place += "" if done is None else f"  {done:.0%}"
            self.show_status(f"{seconds:.0f} s  {place}  {loop or location.text}")

    def show_status(self, text: str) -> None:
        if self.shows_progress and not self._is_mid_line:
            shown = "".join(filter(str.isprintable, text))[: shutil.get_terminal_size().columns - 1]
            print(f"\r{shown:{self._status_width}}", end="", file=sys.stderr, flush=True)
            self._status_width = len(shown)

    def wipe(self) -> None:
        if self._status_width:
            print(f"\r{'':{self._status_width}}\r", end="", file=sys.stderr, flush=True)
            self._status_width = 0

    def ask(self, question: Question) -> str | None:
        """An empty answer takes the default."""
        options = f" ({', '.join(question.options)})" if question.options else ""
        default = "" if question.default is None else f" [{question.default}]"
        self.wipe()
        self.end_line()
        title = f"{question.title}: " if question.title not in ("", question.label) else ""
        print(f"{title}{question.label}{options}{default}: ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().rstrip("\n") or None


def prepare_streams() -> None:
    """Pipes and files get UTF-8, as from Praat. A terminal shows "?" for what it cannot."""
    _replace_closed_streams()
    stream: TextIO
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _replace_closed_streams() -> None:
    """Python has None for a stream that was closed before the start, as by `>&-`.

    Each replacement gets the lowest free descriptor, which a script's file would otherwise take.
    """
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        # Output must not vanish silently, and writing to the reading end of a pipe fails.
        reading_end, writing_end = os.pipe()
        os.close(writing_end)
        sys.stdout = open(reading_end, "w", encoding="utf-8")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and not stream.closed and stream.isatty()
