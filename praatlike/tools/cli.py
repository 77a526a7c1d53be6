"""The command-line program."""

import argparse
import contextlib
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from praatlike import __version__
from praatlike.api.engine import Engine, Progress
from praatlike.errors import ScriptError
from praatlike.runtime.failures import HostFailure
from praatlike.tools.terminal import Terminal, prepare_streams

# Each is a module with `main(arguments) -> int`.
_TOOLS = {
    "check": "praatlike.tools.check",
    "help": "praatlike.tools.help",
    "batch": "praatlike.tools.batch",
    "lsp": "praatlike.tools.lsp",
}
_OTHER_USES = """\
other uses:
  praatlike                           open the REPL; with piped input, run it line by line
  praatlike check SCRIPT...           find mistakes without running
  praatlike help "To CCA"             describe a command, a function or a type
  praatlike batch SCRIPT RUNS.csv     run a script once for each row of a table
  praatlike lsp                       serve an editor, over standard input and output
"""
_INTERRUPTED, _CLOSED_PIPE = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and give its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    terminal = Terminal()
    try:
        try:
            with warnings.catch_warnings(action="ignore"):  # Those of libraries mean nothing here.
                return _dispatch(arguments, terminal)
        except KeyboardInterrupt as interrupt:
            terminal.complain(str(interrupt) or "Interrupted.")
            return _INTERRUPTED
        finally:
            sys.stdout.flush()
    except OSError as problem:
        # Nothing more can be written, and Python would try again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(problem, BrokenPipeError):
            return _CLOSED_PIPE
        terminal.complain(f"praatlike: cannot write the output: {problem.strerror}.")
        return 1
    finally:
        terminal.wipe()


def _dispatch(arguments: Sequence[str], terminal: Terminal) -> int:
    try:
        if arguments and arguments[0] in _TOOLS:
            return int(import_module(_TOOLS[arguments[0]]).main(arguments[1:]))
        return _run(_parser().parse_intermixed_args(arguments), terminal)
    except ScriptError as error:
        terminal.complain(str(error) if error.locations else f"praatlike: {error}")
        return 1


def _run(options: argparse.Namespace, terminal: Terminal) -> int:
    engine = _engine(options, terminal)
    if options.script is None and (options.profile or options.breakpoints):
        raise ScriptError("--profile and --break need a script to run.")
    opens_repl = options.interactive or options.script is None
    if options.picture:
        from praatlike.families.picture.commands.files import check_picture_name

        check_picture_name(options.picture)
    finished = None
    try:
        if options.script is not None:
            _run_script(engine, options, terminal)
            finished = os.path.abspath(options.script)
    except (ScriptError, KeyboardInterrupt) as error:
        if not opens_repl:
            raise
        terminal.complain(str(error) or "Interrupted.")
    status = 0
    if opens_repl:
        from praatlike.tools.repl import start

        status = start(engine, terminal, finished)
    if options.picture:
        from praatlike.families.picture.commands.files import save_whole_picture

        engine.perform(save_whole_picture, engine.session, os.path.abspath(options.picture))
    for name in engine.session.answers:
        terminal.complain(f'praatlike: the script never asked for "{name}".')
    return status


def _run_script(engine: Engine, options: argparse.Namespace, terminal: Terminal) -> None:
    with contextlib.ExitStack() as stack:
        if options.profile:
            from praatlike.tools.profiler import profiling

            stack.enter_context(profiling(terminal.complain))
        if options.breakpoints:
            from praatlike.tools.repl.debugger import Debugger

            debugger = Debugger(engine, terminal, options.breakpoints)
            engine.session.on_line, engine.progress = debugger.on_line, None
        engine.run_file(options.script, options.arguments, dict(options.set))
    if options.breakpoints and not engine.has_quit:
        for file, line in debugger.unreached:
            terminal.complain(f"praatlike: no statement that ran starts at {file}:{line}.")


def _engine(options: argparse.Namespace, terminal: Terminal) -> Engine:
    def write(text: str) -> None:
        try:
            terminal.write(text)
        except OSError as problem:
            raise HostFailure(problem) from None

    def show_progress(progress: Progress) -> None:
        if not engine.session.files.is_running_program:  # That may be asking for a password.
            terminal.show_progress(progress)

    engine = Engine(os.getcwd(), trusted=True, seed=options.seed, repair=options.repair)
    engine.session.info.sink, engine.session.warn = write, terminal.complain
    engine.session.ask = terminal.ask if terminal.can_ask else None
    engine.progress = show_progress if terminal.shows_progress else None
    return engine


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="praatlike",
        description="Run a Praat script.",
        epilog=_OTHER_USES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("script", nargs="?", help="the script to run")
    add("arguments", nargs="*", help="values for the fields of its form, in order")
    add(
        "--set",
        action="append",
        default=[],
        type=_setting,
        metavar="NAME=VALUE",
        help="fill a field of the form, or answer a dialog, by name",
    )
    add("-i", "--interactive", action="store_true", help="open the REPL after the script")
    add("--picture", metavar="FILE", help="save what was drawn, as .png, .pdf, .eps or .svg")
    add("--profile", action="store_true", help="show the slowest lines after the run")
    add(
        "--break",
        action="append",
        default=[],
        type=_breakpoint,
        dest="breakpoints",
        metavar="FILE:LINE",
        help="open the REPL before that line runs",
    )
    add("--seed", type=int, help="make the random numbers repeatable")
    add("--repair", action="store_true", help="close an unclosed parenthesis, and say so")
    add("--run", action="store_true", help="accepted as in Praat; running is the default")
    add("--version", action="version", version=f"praatlike {__version__}")
    return parser


def _breakpoint(text: str) -> tuple[str, int]:
    file, _, line = text.rpartition(":")
    if not (file and line.isdecimal()):
        raise argparse.ArgumentTypeError(f'write FILE:LINE, not "{text}"')
    return file, int(line)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f'write NAME=VALUE, not "{text}"')
    return name.strip(), value
