"""Reading the `form` of a script, in its old and its new style."""

import re
from typing import NamedTuple

from praatlike.errors import ScriptError, suggestion
from praatlike.syntax.splitting import split_at_commas
from praatlike.syntax.statements import is_comment
from praatlike.syntax.structure import Structure, unmatched

PATH_FIELDS = ("infile", "outfile", "folder")
TEXT_FIELDS = ("word", "sentence", "text", *PATH_FIELDS)
NUMBER_FIELDS = ("real", "positive", "integer", "natural", "boolean")
CHOICE_FIELDS = ("choice", "optionmenu")
VECTOR_FIELDS = ("realvector", "positivevector", "integervector", "naturalvector")
_FIELDS = (*TEXT_FIELDS, *NUMBER_FIELDS, *CHOICE_FIELDS, *VECTOR_FIELDS)
_LINE = re.compile(r"(\w*)(:?)\s*(.*)")


class FormField(NamedTuple):
    """A field of a form or a pause dialog. The default of a choice is its position."""

    type: str
    label: str
    default: str
    options: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The variable that the field sets, without its suffix."""
        return self.written_name[:1].lower() + self.written_name[1:]

    @property
    def written_name(self) -> str:
        return self.label.partition("(")[0].replace(" ", "_").rstrip(":").removesuffix("_")

    @property
    def variables(self) -> list[str]:
        """The variables that the field sets, with their suffixes."""
        suffixes = [""]
        if self.type in CHOICE_FIELDS:
            suffixes.append("$")
        elif self.type not in NUMBER_FIELDS:
            suffixes = ["#" if self.type in VECTOR_FIELDS else "$"]
        return [name + suffix for name in (self.name, self.written_name) for suffix in suffixes]


def parse_form(structure: Structure) -> list[FormField]:
    """The fields of the script's first form."""
    if structure.form is None:
        return []
    source = structure.source
    if structure.form not in structure.ends:
        raise unmatched("form").at(source.location(structure.form))
    fields: list[FormField] = []
    for index in range(structure.form + 1, structure.ends[structure.form]):
        if not is_comment(source.lines[index]):
            try:
                _add_line(source.lines[index], fields)
            except ScriptError as error:
                raise error.at(source.location(index)) from None
    return fields


def _add_line(line: str, fields: list[FormField]) -> None:
    match = _LINE.match(line)
    assert match is not None
    keyword, colon, rest = match[1].lower(), match[2], match[3].rstrip()
    if keyword in ("comment", "heading"):
        return
    parts = [_literal(part) for part in split_at_commas(rest)] if colon else rest.split(maxsplit=1)
    if keyword in ("option", "button"):
        if not fields or fields[-1].type not in CHOICE_FIELDS:
            raise ScriptError(f'"{keyword}" must follow a choice or an optionmenu.')
        option = "".join(parts[:1]) if colon else rest
        fields[-1] = fields[-1]._replace(options=(*fields[-1].options, option))
        return
    if keyword not in _FIELDS:
        raise ScriptError(f'A form has no "{keyword}" field.', suggestion(keyword, _FIELDS))
    if colon and parts[2:] and parts[0].isdigit():  # the height of a text field
        del parts[0]
    if not parts:
        raise ScriptError(f'The "{keyword}" field has no label.')
    fields.append(FormField(keyword, parts[0], parts[-1] if parts[1:] else ""))


def _literal(text: str) -> str:
    match = re.match(r'\s*"([^"]*(?:""[^"]*)*)"', text)
    return match[1].replace('""', '"') if match else text.partition(";")[0].strip()
