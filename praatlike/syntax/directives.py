"""The old directives, each rewritten as the function call that does the same.

A function whose name stands in angle brackets exists only for its directive.
"""

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.syntax import nodes
from praatlike.syntax.expressions import Parser
from praatlike.syntax.nodes import Expression, Statement, Text
from praatlike.syntax.splitting import first_word

Directive = Callable[[str, Parser], Statement]

# The text of these starts after exactly one blank, and holds no comment.
FREE_TEXT = {
    "echo": "writeInfoLine",
    "print": "appendInfo",
    "printline": "appendInfoLine",
    "exit": "exitScript",
}


def call(name: str, *arguments: Expression) -> Statement:
    return nodes.Evaluate(nodes.Call(name, arguments))


def _selection(function: str) -> Directive:
    def parse(rest: str, parser: Parser) -> Statement:
        if rest.rstrip() == "all" and function == "selectObject":
            return call("<select all>")
        return call(function, Text(rest, "rest") if rest[:1].isupper() else parser.expression(rest))

    return parse


def _taking_the_rest(function: str) -> Directive:
    return lambda rest, _: call(function, Text(rest, "rest"))


def _fileappend(rest: str, _: Parser) -> Statement:
    path, text = first_word(rest)
    return call("appendFile", path, Text(text[1:], "free"))


def _execute(rest: str, _: Parser) -> Statement:
    path, arguments = first_word(rest)
    return call("<execute>", path, Text(arguments, "free"))


def _needs_a_window(rest: str, _: Parser) -> Statement:
    raise ScriptError("praatlike has no editor windows and no Demo window.")


DIRECTIVES: dict[str, Directive] = {
    "select": _selection("selectObject"),
    "plus": _selection("plusObject"),
    "minus": _selection("minusObject"),
    "clearinfo": lambda *_: call("writeInfo"),
    "printtab": lambda *_: call("appendInfo", Text("\t")),
    "fappendinfo": lambda rest, _: call("appendFile", Text(rest, "rest"), nodes.Call("info$", ())),
    "fileappend": _fileappend,
    "filedelete": _taking_the_rest("deleteFile"),
    "execute": _execute,
    "system": _taking_the_rest("runSystem"),
    "system_nocheck": _taking_the_rest("runSystem_nocheck"),
    "unix": _taking_the_rest("runSystem"),
    "unix_nocheck": _taking_the_rest("runSystem_nocheck"),
    "pause": _taking_the_rest("pauseScript"),
    "demo": _needs_a_window,
    "editor": _needs_a_window,
    "endeditor": _needs_a_window,
}
