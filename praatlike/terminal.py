"""Output, progress and questions at the command line."""

import os
import shutil
import sys
from typing import TextIO

from praatlike.engine import Progress
from praatlike.runtime.forms import Question

_QUIET_SECONDS = 1.0


class Terminal:
    """Progress goes to standard error, on one line that any other output first wipes."""

    def __init__(self) -> None:
        self.shows_progress = sys.stderr.isatty()
        self.can_ask = self.shows_progress and sys.stdin is not None and sys.stdin.isatty()
        self._shares_screen = self.shows_progress and sys.stdout.isatty()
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
        sys.stdout.flush()
        self.end_line()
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
    stream: TextIO
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
