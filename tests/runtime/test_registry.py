"""The declared commands beside the list of Praat's own, in praat_commands.tsv."""

import re
from pathlib import Path

import pytest

from praatlike import Interpreter
from praatlike.objects.base import object_type
from praatlike.runtime.registry.commands import COMMANDS
from praatlike.runtime.registry.functions import FUNCTIONS
from praatlike.runtime.registry.lookup import find_command
from praatlike.text.numbers import parse_number

LINES = (Path(__file__).parents[1] / "praat_commands.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split("\t") for line in LINES if not line.startswith(("#", "tier"))]
TESTS = dict(re.findall(r"^# +(\w+_TEST) +(.*)$", "\n".join(LINES), re.MULTILINE))
FIELD = re.compile(r"(.*?):(choice\{.*\}|\w+(?:\(ranges\))?)=(.*)")

HEIRS = ["Configuration", "Distance", "Dissimilarity"]
ALL_HEIRS = [*HEIRS, "SSCP", "Covariance", "Correlation", "ClassificationTable", "Confusion"]
NOT_INHERITED = {
    "SSCP": ["Append"],
    "Covariance": ["Set value..."],
    "Confusion": ["Sort by label...", "Sort by column...", "Draw as numbers..."],
    "Configuration": ["Append", "Insert column (index)...", "Remove column (index)..."],
}


def selections(text, title):
    """Every selection that a row stands for, as names of types."""
    name, several = text.rstrip("*"), text.endswith("*")
    if name == "none":
        return [[]]
    if "&" in name or name.endswith(" x2"):
        return [name.split(" & ") if "&" in name else [name[:-3]] * 2]
    family = {"TableOfReal+": ALL_HEIRS, "TableOfReal++": HEIRS, "any": ["Table", "FFNet"]}
    names = [name.rstrip("+")] * (name != "any") + family.get(name, [])
    names = [name for name in names if title not in NOT_INHERITED.get(name, []) or "+" not in text]
    return [[name] * count for name in names for count in range(1, 2 + several)]


def plain_label(label):
    return re.sub(r"\(.*?\)|[\W_]", "", label).lower()


def plain_default(text, type_name):
    if type_name in ("real", "positive", "integer", "natural", "real_or_undefined"):
        return parse_number(text)
    return text


def listed(field):
    label, type_name, default = FIELD.fullmatch(field).groups()
    options = ()
    if type_name.startswith("choice"):
        options = tuple(re.split("[|~]", TESTS.get(type_name[7:-1], type_name[7:-1])))
        type_name = "choice"
    return plain_label(label), type_name, options, plain_default(default, type_name)


def declared(field):
    type_name, default = field.type.name, field.default_text
    return (
        plain_label(field.label),
        type_name,
        field.type.options,
        plain_default(default, type_name),
    )


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[1]}: {row[2]}")
def test_each_of_praats_commands_is_declared_alike(row):
    _, selection, title, old_titles, _, all_fields, *_ = row
    session = Interpreter()._session
    lists = [text.split(" ;; ") if text else [] for text in all_fields.split(" ;; OR ;; ")]
    # An older list of the same length is served by a field that takes both forms.
    by_length = {len(fields): fields for fields in reversed(lists)}

    for names in selections(selection, title):
        types = list(map(object_type, names))
        for spelling in (title, *filter(None, old_titles.split(" | "))):
            for count, fields in by_length.items():
                command = find_command(session, spelling, types, count)
                assert list(map(declared, command.signature.fields)) == list(map(listed, fields))


def test_every_command_has_help():
    commands = {command for group in COMMANDS.everything().values() for command in group}

    assert [command.title for command in commands if not command.doc] == []


def test_every_listed_function_exists():
    listed = (Path(__file__).parents[1] / "praat_functions.txt").read_text("utf-8").splitlines()
    in_scope = [
        line for line in listed if "(out of scope)" not in line and not line.startswith("#")
    ]
    names = {match[1] for line in in_scope if (match := re.match(r"(\S+) \(", line))}

    # `sumOver` is syntax, and every call of `linear##` fails in Praat.
    assert names - FUNCTIONS.everything().keys() <= {"sumOver", "linear##"}
