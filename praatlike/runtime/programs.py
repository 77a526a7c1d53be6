"""Running another program under the eye of the watch. `Files.run` has checked that it may."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from typing import NamedTuple

_POLL_SECONDS = 0.05


class Outcome(NamedTuple):
    status: int
    output: bytes
    complaints: bytes


def run_program(command: str | list[str], folder: str, poll: Callable[[], None]) -> Outcome:
    """A str is a line for the shell. If `poll` raises, the program and its children are ended."""
    # Pipes would keep us waiting for whatever the program leaves running in the background.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as complaints:
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=folder,
            stdout=output,
            stderr=complaints,
            start_new_session=True,
        )
        try:
            while process.returncode is None:
                poll()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
        except BaseException:
            _end(process)
            raise
        output.seek(0)
        complaints.seek(0)
        return Outcome(process.returncode, output.read(), complaints.read())


def _end(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
