"""Classifying one line, by the rules in grammar/README.md."""

import re

from praatlike.errors import ScriptError
from praatlike.syntax import nodes
from praatlike.syntax.directives import DIRECTIVES, FREE_TEXT, call
from praatlike.syntax.expressions import Parser
from praatlike.syntax.interpolation import MARKS
from praatlike.syntax.nodes import Statement, Text
from praatlike.syntax.splitting import closing_bracket, first_word

CONDITIONS = ("if", "elsif", "elif", "while", "until")
ALONE = ("else", "endif", "endfor", "endwhile", "repeat", "endproc", "endform")
WITH_OPERAND = ("for", "procedure", "call", "goto", "label", "assert", "asserterror", "inc", "dec")
PREFIXES = ("nocheck", "nowarn", "noprogress", "asynchronous")
CONSTANTS = ("e", "pi", "undefined", "stopwatch")
WORD_OPERATORS = ("and", "or", "not", "div", "mod", "then", "fi", "from", "to")
KEYWORDS = frozenset(
    (*CONDITIONS, *ALONE, *WITH_OPERAND, *PREFIXES, *FREE_TEXT, *DIRECTIVES, "form")
)
RESERVED = KEYWORDS | {*CONSTANTS, *WORD_OPERATORS, "self", "object", "include"}

NAME = re.compile(r"\.?[^\W\d_][\w.\ud800-\udbff]*(?:\$#|##|[$#])?")
_ASSIGNMENT = re.compile(r"\s*([-+*/]?=|~|<|>>|>)")
_TITLE_END = re.compile(r"(:|\.\.\.)(?:\s|\Z)")
_PROCEDURE_CALL = re.compile(r"\s*([^\s:(]*)\s*(.*)", re.DOTALL)
_OBJECT_NAME = re.compile(r"[^\W_]+_")


def is_comment(line: str) -> bool:
    return line[:1] in "#;!"


def parse_statement(line: str, parser: Parser) -> Statement:
    line = line.lstrip()
    if is_comment(line):
        return nodes.Nothing()
    if line[0] == "@":
        return _procedure_call(line[1:])
    word, rest = _leading_name(line)
    if not word:
        return _command(line, parser)
    return (
        _keyword_statement(word, rest, parser)
        or _assignment(word, rest, parser)
        or _action(line, parser)
    )


def _leading_name(line: str) -> tuple[str, str]:
    """The lower-case name that starts the line ("" if there is none), and the rest."""
    match = NAME.match(line)
    if match is None or match[0].lstrip(".")[0].isupper():
        return "", line
    return match[0], line[match.end() :]


def _keyword_statement(word: str, rest: str, parser: Parser) -> Statement | None:
    if word in ALONE and not _ASSIGNMENT.match(rest):
        if rest.strip()[:1] not in ";":
            hint = 'Write "elsif".' if rest.split()[0] == "if" else 'A comment starts with ";".'
            raise ScriptError(f'Nothing may follow "{word}".', hint, rest.strip())
        return nodes.Keyword(word)
    if word == "form" and rest[:1] in " \t:":
        return nodes.Keyword(word)
    if rest and not rest[0].isspace():
        return None
    if word in FREE_TEXT:
        return call(FREE_TEXT[word], Text(rest[1:], "free"))
    if word in CONDITIONS:
        return nodes.Keyword(word, parser.expression(rest))
    match word:
        case "for":
            return nodes.For(parser.loop_range(rest))
        case "procedure":
            return nodes.Keyword(word)
        case "label" | "inc" | "dec" | "goto" | "call" if rest.strip()[:1] in "=":
            raise ScriptError(f'"{word}" is a keyword, and needs a name after it.')
        case "label":
            return nodes.Nothing(rest.strip())
        case "inc" | "dec":
            return nodes.Increment(rest.strip(), 1.0 if word == "inc" else -1.0)
        case "goto":
            label, *condition = rest.split(maxsplit=1)
            is_conditional = condition and not condition[0].startswith(";")
            return nodes.Goto(label, parser.expression(condition[0]) if is_conditional else None)
        case "call":
            name, arguments = first_word(rest)
            return nodes.ProcedureCall(name.value, arguments, old_style=True)
        case "assert":
            return nodes.Assert(parser.expression(rest))
        case "asserterror":
            return nodes.AssertError(Text(rest[1:], "free"))
    return None


def _assignment(name: str, rest: str, parser: Parser) -> Statement | None:
    target: nodes.Name | nodes.Index = nodes.Name(name)
    subscript = rest.lstrip()
    if subscript.startswith("[") and (end := closing_bracket(subscript)) > 0:
        target, rest = nodes.Index(name, parser.arguments(subscript[1:end])), subscript[end + 1 :]
    match = _ASSIGNMENT.match(rest)
    if match is None:
        return None
    operator, right = match[1], rest[match.end() :].lstrip()
    if operator == "~":
        is_tensor = name.endswith("#") and "$" not in name and isinstance(target, nodes.Name)
        return nodes.Fill(name, Text(right, "free")) if is_tensor else None
    if operator[0] in "<>":
        return _redirection(target, operator, Text(right, "rest")) if name[-1] == "$" else None
    prefixes, right = _strip_prefixes(right)
    is_command = bool(prefixes) and not _leading_name(right)[0]
    is_command |= right[:1].isupper() and not _OBJECT_NAME.match(right)
    value = _command(right, parser) if is_command else parser.expression(right)
    return nodes.Assign(target, operator[:-1], value, "nocheck" in prefixes)


def _redirection(variable: nodes.Name | nodes.Index, operator: str, path: Text) -> Statement:
    if operator == "<":
        return nodes.Assign(variable, "", nodes.Call("readFile$", (path,)))
    return call("writeFile" if operator == ">" else "appendFile", path, variable)


def _strip_prefixes(line: str) -> tuple[list[str], str]:
    prefixes = []
    while (words := line.split(maxsplit=1))[1:] and words[0] in PREFIXES:
        prefixes.append(words[0])
        line = words[1]
    return prefixes, line


def _action(line: str, parser: Parser) -> Statement:
    """A command, a directive or an expression, after any number of prefixes."""
    prefixes, line = _strip_prefixes(line)
    unchecked = "nocheck" in prefixes
    word, rest = _leading_name(line)
    statement: Statement
    try:
        if not word:
            statement = _command(line, parser)
        elif word in DIRECTIVES and rest[:1] in " \t":
            statement = DIRECTIVES[word](rest.lstrip(), parser)
        else:
            statement = nodes.Evaluate(parser.expression(line))
    except ScriptError:
        if not unchecked or MARKS.search(line):  # A line with holes has yet to be pasted.
            raise
        return nodes.Nothing()
    return nodes.Unchecked(statement) if unchecked else statement


def _command(line: str, parser: Parser) -> nodes.Command:
    match = _TITLE_END.search(line)
    if match is None:
        return nodes.Command(" ".join(line.split()))
    # A title pasted from a document may hold no-break spaces.
    title, rest = " ".join(line[: match.start()].split()) + "...", line[match.end() :]
    if match[1] == ":" and re.match(r"\s*[A-Z][^\W_]* [^\"]*:", rest):
        return nodes.Command(f"{title[:-3]}: {rest.partition(':')[0].strip()}...")
    if match[1] == ":":
        return nodes.Command(title, parser.arguments(rest))
    return nodes.Command(title, words=rest)


def _procedure_call(text: str) -> Statement:
    match = _PROCEDURE_CALL.match(text)
    assert match is not None
    name, rest = match.groups()
    if rest.startswith("(") and (end := closing_bracket(rest)) > 0:
        return nodes.ProcedureCall(name, rest[1:end], old_style=False)
    if rest[:1] not in ":;":
        raise ScriptError(
            "The arguments of a procedure follow a colon, or stand in parentheses.",
            hint=f"Write @{name}: first, second",
            fragment=rest,
        )
    return nodes.ProcedureCall(name, rest[1:] if rest[:1] == ":" else "", old_style=False)
