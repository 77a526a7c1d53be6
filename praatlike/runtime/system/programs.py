"""Running another program so that the time limit, cancelling and Ctrl-C can end it.

It stays in our process group, as under a shell, because only then can it use the terminal, to ask
for a password for example. The caller has checked that the script may run programs.
"""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Callable
from typing import NamedTuple

_POLL_SECONDS = 0.05


class Outcome(NamedTuple):
    status: int
    stdout: bytes
    stderr: bytes


def run_program(command: str | list[str], folder: str, poll: Callable[[], None]) -> Outcome:
    """A str is a line for the shell. If `poll` raises, the program and its children are ended."""
    # Pipes would keep us waiting for whatever the program leaves running in the background.
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=folder,
            env=os.environ,  # The user's own, without the thread limits of `process.py`.
            stdout=stdout,
            stderr=stderr,
        )
        try:
            while process.returncode is None:
                poll()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
        except BaseException:
            _kill_tree(process)
            raise
        stdout.seek(0)
        stderr.seek(0)
        return Outcome(process.returncode, stdout.read(), stderr.read())


def _kill_tree(process: subprocess.Popen[bytes]) -> None:
    import psutil

    pending = [process.pid] if process.poll() is None else []
    while pending:
        with contextlib.suppress(psutil.Error):
            member = psutil.Process(pending.pop())
            member.suspend()  # Or it could start a child after we have listed them.
            try:
                pending += [child.pid for child in member.children()]
            finally:
                member.kill()
    process.wait()
