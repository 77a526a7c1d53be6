"""`praatlike help`: commands, functions and types, described from their declarations."""

import argparse
import os
import shutil
from collections.abc import Sequence

from praatlike.runtime.session import Session
from praatlike.runtime.system.files import Files
from praatlike.tools.help.topics import Manual

_MAX_WIDTH = 100


def help_text(session: Session, topic: str) -> str:
    """An overview if there is no topic. Of several namesakes, those for the selection are shown."""
    manual = Manual(session, min(shutil.get_terminal_size().columns, _MAX_WIDTH))
    return manual.about(topic) if topic.strip() else manual.overview()


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="praatlike help", description="Describe a command, a function or a type."
    )
    parser.add_argument("topic", nargs="*", help="a name, or words to search for")
    topic = " ".join(parser.parse_args(arguments).topic)
    session = Session(Files(os.getcwd(), trusted=False))
    if topic.strip():
        print(help_text(session, topic))
    else:
        usage = "usage: praatlike help TOPIC\nFor the ways to run a script: praatlike --help"
        print(usage, help_text(session, ""), help_text(session, "types"), sep="\n\n")
    return 0
