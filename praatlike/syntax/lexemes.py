"""A line that may be half typed, cut into what it is made of, for highlighting and completion."""

import re
from functools import cache
from typing import NamedTuple

from praatlike.syntax.grammar import is_keyword, terminal_pattern, tokens, words_of
from praatlike.syntax.interpolation import MarkedLine
from praatlike.syntax.source import is_comment
from praatlike.syntax.tree_builder import WORD_OPERATORS


class Lexeme(NamedTuple):
    kind: str  # keyword, command, call, name, number, string, interpolation, comment or plain
    text: str


class Head(NamedTuple):
    """What a line starts with. `start` lies past an assignment's left side and any prefixes."""

    keyword: str  # of a statement or a directive
    start: int
    title: str  # of a command, as far as it goes
    separator: str  # the colon or the three dots after the title
    end: int  # where the arguments start


def head_of(line: str) -> Head:
    """`line` has no indentation."""
    head = Head("", 0, "", "", 0)
    for token in tokens(line):
        end = token.end_pos or 0
        if token.type in ("ASSIGN", "PREFIX"):
            end = len(line) - len(line[end:].lstrip())
            head = Head("", end, "", "", end)
        elif token.type.endswith("TITLE"):
            separator = next((s for s in (":", "...") if line.startswith(s, end)), "")
            return head._replace(title=token.value, separator=separator, end=end + len(separator))
        elif is_keyword(token.type):
            return head._replace(keyword=token.value, end=end)
    return head


def first_word(line: str) -> str:
    """The keyword, name, title or sign that a line starts with."""
    return "".join(tokens(line.strip())[:1])


def procedure_name(line: str) -> tuple[int, int] | None:
    """Where the name stands, in a line that defines or calls a procedure."""
    found = tokens(line)[:2]
    if found[1:] and (found[1].type == "PROCEDURE_NAME" or found[0].type == "CALL_KEYWORD"):
        return found[1].start_pos or 0, found[1].end_pos or 0
    return None


def lexemes(line: str) -> list[Lexeme]:
    """Together they make up the line."""
    marked, code = MarkedLine(line.lstrip()), line.lstrip()
    found = [Lexeme("plain", line[: len(line) - len(code)])]
    code, head = marked.text, head_of(marked.text)
    if is_comment(code):
        found.append(Lexeme("comment", code))
    elif head.keyword in words_of("PRINT_KEYWORD"):
        found += [Lexeme("keyword", head.keyword), Lexeme("string", code[head.end :])]
    else:
        end = head.end if head.title else head.start
        title = re.split("[▶▷]", code[head.start : end])[0]
        found += in_expression(code[: head.start])
        found.append(Lexeme("command", title))
        found += in_expression(code[head.start + len(title) :], head.keyword)
    return [Lexeme(kind, marked.written(text)) for kind, text in found if text]


def in_expression(text: str, keyword: str = "") -> list[Lexeme]:
    """An unclosed string runs to the end."""
    keywords = {keyword, *WORD_OPERATORS, "if", "else", "include", *words_of("PREFIX")}
    return [
        Lexeme("keyword" if match[0] in keywords else match.lastgroup or "plain", match[0])
        for match in _expression_lexer().finditer(text)
    ]


@cache
def _expression_lexer() -> re.Pattern[str]:
    name = terminal_pattern("NAME")
    kinds = {
        "comment": f"{terminal_pattern('COMMENT')}|[▶▷].*",
        "string": f'{terminal_pattern("STRING")}(?!")|{terminal_pattern("CURLY_STRING")}|["“].*',
        "interpolation": terminal_pattern("PLACEHOLDER"),
        "call": rf"@{name}|{name}(?=\s*[(:])",
        "name": name,
        "number": terminal_pattern("NUMBER"),
    }
    return re.compile("|".join(f"(?P<{kind}>{p})" for kind, p in kinds.items()) + "|.", re.DOTALL)
