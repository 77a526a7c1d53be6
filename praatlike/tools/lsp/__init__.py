"""`praatlike lsp`: check, completion and help for an editor, by the Language Server Protocol."""

import argparse
from collections.abc import Sequence
from importlib.util import find_spec

from praatlike.errors import ScriptError


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="praatlike lsp", description="Serve an editor, over standard input and output."
    )
    parser.add_argument("--stdio", action="store_true", help="accepted; it is the only way")
    parser.add_argument("--repair", action="store_true", help="allow what a run can repair")
    options = parser.parse_args(arguments)
    if find_spec("pygls") is None:
        raise ScriptError("The language server needs pygls.", 'pip install "praatlike[editor]"')
    from praatlike.tools.lsp.server import serve

    serve(options.repair)
    return 0
