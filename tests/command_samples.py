"""A sample of each type in any size, and arguments that suit the samples.

test_every_command.py and scripts/time_commands.py run the whole registry on these.
"""

import runpy
from pathlib import Path
from typing import NamedTuple

from praatlike import Interpreter
from praatlike.objects.base import object_type
from praatlike.runtime.registry.commands import COMMANDS


class Size(NamedTuple):
    rows: int
    columns: int
    groups: int = 3


NOISE = "randomGauss (row mod 3, 1)"
LABEL = 'if row mod groups < 3 then mid$ ("uia", row mod groups + 1, 1) else "v" + string$ (row mod groups) fi'  # noqa: E501

# The types that a sample is made from, and the script that makes it of those. A script sees the
# fields of a Size, and the formula `cell$`.
RECIPES = {
    "TableOfReal": (
        "",
        f"""Create TableOfReal: "t", rows, columns
        Formula: cell$
        for row to rows
            Set row label (index): row, {LABEL}
        endfor
        for column to columns
            Set column label (index): column, "F" + string$ (column)
        endfor""",
    ),
    "Table": (
        "",
        f"""Create Table with column names: "t", rows, "speaker gender vowel e i F0 F1 F2"
        Formula: "speaker", ~ "s" + string$ ((row - 1) div groups)
        Formula: "gender", ~ if (row - 1) div groups mod 2 then "M" else "F" fi
        Formula: "vowel", ~ {LABEL}
        Formula (column range): "e", "i", ~ randomInteger (1, 9)
        Formula (column range): "F0", "F2", "10 * (" + cell$ + ") + 100"
        Formula: "F0", ~ round (self)""",
    ),
    "Matrix": ("TableOfReal", "To Matrix"),
    "Strings": ("TableOfReal", "Extract row labels as Strings"),
    "Categories": ("Strings", "To Categories"),
    "Permutation": ("", 'Create Permutation: "p", rows, "no"'),
    "PatternList": ("Matrix", 'Copy: "m"\nFormula: ~ sigmoid (self)\nTo PatternList: 1'),
    "SSCP": ("TableOfReal", "To SSCP: 0, 0, 0, 0"),
    "Covariance": ("TableOfReal", "To Covariance"),
    "Correlation": ("TableOfReal", "To Correlation"),
    "PCA": ("TableOfReal", "To PCA"),
    "Eigen": ("PCA", "Extract Eigen"),
    "CCA": ("TableOfReal", "To CCA: columns div 2"),
    "ICA": ("TableOfReal", 'To ICA: 0, "negentropy", 20, 1'),
    "MultivariateRegression": ("TableOfReal", "To MultivariateRegression: columns div 2"),
    "Discriminant": ("TableOfReal", "To Discriminant"),
    "ClassificationTable": ("Discriminant TableOfReal", 'To ClassificationTable: "yes", "yes"'),
    "Confusion": ("ClassificationTable", 'To Confusion: "yes"'),
    "Configuration": ("PCA TableOfReal", "To Configuration: 0"),
    "Distance": ("Configuration", "To Distance"),
    "Dissimilarity": ("Distance", "To Dissimilarity"),
    "Procrustes": ("PCA PCA", "To Procrustes: 1, columns"),
    "AffineTransform": ("Configuration Configuration", "To AffineTransform (congruence): 50, 1e-6"),
    "FFNet": ("PatternList Categories", "To FFNet: columns, 0"),
    "ActivationList": ("FFNet Categories", "To ActivationList"),
    "SVD": ("Matrix", "To SVD"),
    "LinearRegression": ("Table", "To linear regression"),
    "LogisticRegression": ("Table", 'To logistic regression: "F1 F2", "e", "i"'),
}

# Where the declared default does not suit the samples. First by the name of the field...
BY_FIELD = {
    "F1": "column column_name column_label column_to_average_over column_with_data left_columns "
    "from_column old_name columns_to_average columns_to_expand data_column "
    "horizontal_column horizontal_axis_column horizontal_factor",
    "F2": "right_columns to_column columns_to_medianize columns_to_medianize_logarithmically "
    "vertical_column vertical_axis_column vertical_factor",
    "e": "column_with_distribution columns_to_sum columns_to_average_logarithmically "
    "lower_error_value_column upper_error_value_column",
    "vowel": "factor first_factor column_for_row_labels factor_column column_with_marks "
    "column_with_labels",
    "gender": "second_factor",
    "u": "group_label row_label label old_label category horizontal_factor_level",
    "i": "vertical_factor_level",
    "new": "new_name new_label name_of_new_object",
}
# ...then by the title. A function gets the Size.
BY_TITLE = {
    "Collapse rows...": {"factors": "gender vowel"},
    "Rows to columns...": {"factors": "speaker gender"},
    "Sort rows...": {"columns": "vowel F1"},
    "Search column...": {"column_label": "speaker", "value": "none"},
    "Standardize columns within groups...": {"group_columns": "gender"},
    "To logistic regression...": {"factors": "F0 F1 F2"},
    "Extract rows where (mahalanobis)...": {"columns": "F0 F1 F2"},
    "Extract rows where column (number)...": {"test": "greater than", "the_number": 110},
    "Extract rows where column (text)...": {"column": "vowel", "the_text": "u"},
    "Extract rows where column...": {"is_": "greater than"},
    "Extract columns where row...": {"is_": "greater than"},
    "Extract rows by number...": {"row_numbers": lambda size: f"1:{size.rows}"},
    "Extract columns whose label...": {"the_text": "F1"},
    "Extract part...": {"to_index": lambda size: size.rows},
    "Set column label (label)...": {"old_label": "F1"},
    "Get probability at position...": {"position": lambda size: "1 " * size.columns},
    "Get prediction...": {"predictors": lambda size: "1 " * (size.columns // 2)},
    "Interleave...": {"block_size": 4},
    "Permute randomly (blocks)...": {"block_size": 4, "no_doublets": "yes"},
    "Predict...": {"column_number": lambda size: size.columns // 2 + 1},
    "To TableOfReal (reconstruct 1)...": {"coefficients": lambda size: "1 " * size.columns},
    "Get effective degrees of freedom...": {"shrinkage_parameter": 1},
    "Learn...": {"maximum_number_of_epochs": 5},
    "Learn slow...": {"maximum_number_of_epochs": 5},
    "Create Strings as characters...": {"text": lambda size: "a" * size.rows},
    "Create Strings as tokens...": {"text": lambda size: "word " * size.rows},
    "Create Strings from tokens...": {"text": lambda size: "word " * size.rows},
    "Create Strings from texts...": {"texts": lambda size: "word " * size.rows},
    "Create Strings as file list...": {"file_path": "*"},
    "Create Strings as folder list...": {"path": "*"},
}
# A family adds its own RECIPES, BY_TITLE and `saved ()` in families/*/samples*.py.
FAMILY_SAMPLES = [
    runpy.run_path(str(path))
    for path in sorted(Path(__file__).parent.glob("families/*/samples*.py"))
]
for _family in FAMILY_SAMPLES:
    RECIPES |= _family.get("RECIPES", {})
    BY_TITLE |= _family.get("BY_TITLE", {})
_BY_FIELD = {name: value for value, names in BY_FIELD.items() for name in names.split()}
_SIZED_FIELDS = {
    "number_of_rows": "rows",
    "number_of_patterns": "rows",
    "number_of_elements": "rows",
    "number_of_columns": "columns",
    "dimension_of_a_pattern": "columns",
}


def all_commands():
    commands = {command for group in COMMANDS.everything().values() for command in group}
    served = (c for c in commands if all(fitting_types(c, slot) for slot in c.signature.slots))
    return sorted(served, key=lambda c: (c.title, c.run.__module__, c.run.__name__))


def fitting_types(command, slot):
    """The names of the types that a slot of the command takes."""
    return [name for name in RECIPES if command.accepts(slot, object_type(name))]


def suitable_arguments(command, size):
    """A value for each field, with which the command does its work on samples of that size."""
    special, values = BY_TITLE.get(command.title, {}), []
    for field in command.signature.fields:
        value = field.default
        if field.type.name in ("sentence", "word", "text", "stringarray"):
            value = _BY_FIELD.get(field.name, value)
        elif field.name in _SIZED_FIELDS and command.title.startswith("Create"):
            value = getattr(size, _SIZED_FIELDS[field.name])
        value = special.get(field.name, value)
        values.append(value(size) if callable(value) else value)
    return values


class Samples(dict):
    """The sample for the name of each type, made when it is first asked for."""

    def __init__(self, size, cell=NOISE):
        self._variables = {**size._asdict(), "cell$": cell}

    def __missing__(self, name):
        sources, script = RECIPES[name]
        if callable(script):  # It needs a file, which a confined script may not open.
            return self.setdefault(name, script())
        praat = Interpreter(seed=1, warn=lambda text: None)
        for variable, value in self._variables.items():
            praat.variables[variable] = value
        praat.select(*[praat.add(self[source]) for source in sources.split()])
        (self[name],) = praat.run(script).selected
        return self[name]
