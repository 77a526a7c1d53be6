"""Creating a Table, and reading and changing its cells, rows and columns."""

from praatlike.errors import ScriptError
from praatlike.families.tables.listing import listing
from praatlike.families.tables.table import Table
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.grid import checked_position
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import CellText, Report, command
from praatlike.runtime.registry.fields import Natural, RealOrUndefined, StringArray, Word, written
from praatlike.runtime.session import Session
from praatlike.text.cell_text import number_cell

_MAX_COLUMNS = 5_000_000


@command("Create Table with column names...")
def create_with_names(
    name: Word = "table",
    number_of_rows: int = 10,
    column_names: StringArray = written("speaker dialect age_yr vowel F0_Hz F1_Hz F2_Hz"),
) -> Table:
    """Make a table of empty cells."""
    if not column_names:
        raise ScriptError("A Table needs at least one column.", hint="Give one or more names.")
    check_size(number_of_rows, len(column_names), limit=MAX_TEXT_CELLS)
    return Table.empty(column_names, number_of_rows)


@command("Create Table without column names...", old=["Create Table..."])
def create_without_names(
    name: Word = "table", number_of_rows: int = 10, number_of_columns: Natural = 3
) -> Table:
    """Make a table of empty cells, with empty column labels."""
    check_size(number_of_columns, limit=_MAX_COLUMNS, unit="columns")
    return create_with_names(name, number_of_rows, [""] * number_of_columns)


@command("Get number of rows", unit=" rows")
def number_of_rows(table: Table) -> int:
    """Count the rows."""
    return table.shape[0]


@command("Get number of columns", unit=" columns")
def number_of_columns(table: Table) -> int:
    """Count the columns."""
    return table.shape[1]


@command("Get column label...")
def get_column_label(table: Table, column_number: Natural = 1) -> str:
    """Give the label of a column."""
    return table.column_labels[table.check_column(column_number)]


@command("Get column index...", unit=" (index of column {column_label})")
def column_index(table: Table, column_label: str = "") -> int:
    """Give the number of the first column with that label, or 0."""
    position = table.find(column_label)
    return 0 if position is None else position + 1


@command("Get value...")
def get_value(table: Table, row_number: Natural = 1, column_name: str = "") -> CellText:
    """Give the text of a cell. A numeric variable gets the number that the text starts with."""
    return table.value_of(row_number, column_name)


@command("Get all texts in column...")
def all_texts(table: Table, column_label: str = "") -> list[str]:
    """Give the cells of a column as a string vector."""
    return table.column_texts(table.position(column_label)).copy()


@command("Search column...", unit=" (first row in which {column_label} is {value})")
def search_column(table: Table, column_label: str = "", value: str = "") -> int:
    """Give the number of the first row that holds exactly that text, or 0."""
    row = table.search(table.position(column_label), value)
    return 0 if row is None else row + 1


@command("List...")
def list_cells(table: Table, include_row_numbers: bool = True) -> Report:
    """Print the table with tabs between its cells. An empty cell shows as a question mark."""
    return listing(table, include_row_numbers)


@command("Set string value...")
def set_string(
    table: Table, row_number: Natural = 1, column_name: str = "", string_value: str = "xx"
) -> None:
    """Put a text in a cell."""
    column, row = table.locate(row_number, column_name)
    column.set(row, string_value)


@command("Set numeric value...")
def set_number(
    table: Table,
    row_number: Natural = 1,
    column_name: str = "",
    numeric_value: RealOrUndefined = 1.5,
) -> None:
    """Put a number in a cell."""
    column, row = table.locate(row_number, column_name)
    column.set(row, number_cell(numeric_value))


@command("Formula...")
def apply_formula(table: Table, column: str = "", formula: Formula = written("abs (self)")) -> None:
    """Give each cell of a column the number or the text that a formula gives, row by row."""
    position = table.position(column)
    formula.apply(table, range(position, position + 1))


@command("Formula (column range)...")
def apply_formula_to_range(
    session: Session,
    table: Table,
    from_column: str = "",
    to_column: str = "",
    formula: Formula = written("log10 (self)"),
) -> None:
    """Apply a formula to the cells of adjacent columns, row by row and from left to right."""
    first, last = table.position(from_column), table.position(to_column)
    if last < first:
        session.warn(f'Nothing changes, since column "{from_column}" comes after "{to_column}".')
    else:
        formula.apply(table, range(first, last + 1))


@command("Append row")
def append_row(table: Table) -> None:
    """Add a row of empty cells at the end."""
    table.add_last_row()


@command("Insert row...")
def insert_row(table: Table, position: Natural = 1) -> None:
    """Add a row of empty cells, which gets the given number."""
    table.add_row(checked_position(position, table.n_rows + 1, "row"))


@command("Remove row...")
def remove_row(table: Table, row_number: Natural = 1) -> None:
    """Remove a row, unless it is the only one."""
    row = table.check_row(row_number)
    if table.n_rows == 1:
        raise ScriptError("The only row of a Table cannot be removed.")
    table.delete_row(row)


@command("Append column...")
def append_column(table: Table, name: str = "newcolumn") -> None:
    """Add a column of empty cells at the right."""
    table.add_column(table.n_columns, name)


@command("Insert column...")
def insert_column(table: Table, position: Natural = 1, name: str = "newcolumn") -> None:
    """Add a column of empty cells, which gets the given number."""
    table.add_column(checked_position(position, table.n_columns + 1, "column"), name)


@command("Remove column...")
def remove_column(table: Table, column_name: str = "") -> None:
    """Remove a column, unless it is the only one."""
    position = table.position(column_name)
    if table.n_columns == 1:
        raise ScriptError("The only column of a Table cannot be removed.")
    table.delete_column(position)


@command("Rename column...", old=["Set column label (label)..."])
def rename_column(table: Table, old_name: str = "", new_name: str = "") -> None:
    """Give a column another label."""
    table.relabel_column(table.position(old_name), new_name)


@command("Rename column (by number)...", old=["Set column label (index)..."])
def rename_column_by_number(table: Table, column_number: Natural = 1, new_name: str = "") -> None:
    """Give the column with that number another label."""
    table.relabel_column(table.check_column(column_number), new_name)
