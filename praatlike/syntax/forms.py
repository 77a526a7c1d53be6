"""Reading the `form` of a script, in its old and its new style."""

from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.syntax import nodes
from praatlike.syntax.locating import located
from praatlike.syntax.parser import Parser
from praatlike.syntax.structure import Structure, unmatched

PATH_FIELDS = ("infile", "outfile", "folder")
TEXT_FIELDS = ("word", "sentence", "text", *PATH_FIELDS)
NUMBER_FIELDS = ("real", "positive", "integer", "natural", "boolean")
CHOICE_FIELDS = ("choice", "optionmenu")
VECTOR_FIELDS = ("realvector", "positivevector", "integervector", "naturalvector")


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
        raise located(unmatched("form"), source, structure.form)
    fields: list[FormField] = []
    for index in range(structure.form + 1, structure.ends[structure.form]):
        try:
            if isinstance(line := Parser().field(source.lines[index]), nodes.FormLine):
                _add_line(line, fields)
        except ScriptError as error:
            raise located(error, source, index) from None
    return fields


def _add_line(line: nodes.FormLine, fields: list[FormField]) -> None:
    values = line.values
    if line.type in ("option", "button"):
        if not fields or fields[-1].type not in CHOICE_FIELDS:
            raise ScriptError(f'"{line.type}" must follow a choice or an optionmenu.')
        fields[-1] = fields[-1]._replace(options=(*fields[-1].options, "".join(values[:1])))
    elif line.type not in ("comment", "heading"):
        if values[2:] and values[0].isdigit():  # the height of a text field
            values = values[1:]
        if not values:
            raise ScriptError(f'The "{line.type}" field has no label.')
        fields.append(FormField(line.type, values[0], values[-1] if values[1:] else ""))
