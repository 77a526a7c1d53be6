"""The old directives, each rewritten as the function call that does the same.

A function whose name stands in angle brackets exists only for its directive.
"""

from praatlike.errors import ScriptError
from praatlike.syntax.nodes import (
    Assignment,
    Call,
    Directive,
    Evaluation,
    Name,
    Redirection,
    Statement,
    Text,
)

_FUNCTIONS = {
    "echo": "writeInfoLine",
    "print": "appendInfo",
    "printline": "appendInfoLine",
    "select": "selectObject",
    "plus": "plusObject",
    "minus": "minusObject",
    "fileappend": "appendFile",
    "filedelete": "deleteFile",
    "execute": "<execute>",
    "system": "runSystem",
    "system_nocheck": "runSystem_nocheck",
    "exit": "exitScript",
    "unix": "runSystem",
    "unix_nocheck": "runSystem_nocheck",
    "pause": "pauseScript",
}


def modernized(node: Directive | Redirection) -> Statement:
    match node:
        case Redirection(variable, "<", path):
            return Assignment(variable, "", Call("readFile$", (path,)))
        case Redirection(variable, operator, path):
            call = Call("writeFile" if operator == ">" else "appendFile", (path, variable))
        case Directive("select", (Name("all"),)):
            call = Call("<select all>", ())
        case Directive("clearinfo"):
            call = Call("writeInfo", ())
        case Directive("printtab"):
            call = Call("appendInfo", (Text("\t"),))
        case Directive("fappendinfo", arguments):
            call = Call("appendFile", (*arguments, Call("info$", ())))
        case Directive(keyword, arguments) if keyword in _FUNCTIONS:
            call = Call(_FUNCTIONS[keyword], arguments)
        case _:
            raise ScriptError("praatlike has no editor windows and no Demo window.")
    return Evaluation(call.at(node.start, node.end))
