"""Adding, removing and renaming the rows and columns of a Table."""

from praatlike.errors import ScriptError
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.grid import checked_position
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural


@command("Append row")
def append_row(table: Table) -> None:
    """Add a row of empty cells at the end."""
    _check_room_for_a_row(table)
    table.append_row()


@command("Insert row...")
def insert_row(table: Table, position: Natural = 1) -> None:
    """Add a row of empty cells, which gets the given number."""
    _check_room_for_a_row(table)
    table.insert_row(checked_position(position, table.n_rows + 1, "row"))


def _check_room_for_a_row(table: Table) -> None:
    n_rows, n_columns = table.shape
    if (n_rows + 1) * n_columns > MAX_TEXT_CELLS:
        check_size(n_rows + 1, n_columns, limit=MAX_TEXT_CELLS)


@command("Remove row...")
def remove_row(table: Table, row_number: Natural = 1) -> None:
    """Remove a row, unless it is the only one."""
    row = table.check_row(row_number)
    if table.n_rows == 1:
        raise ScriptError("The only row of a Table cannot be removed.")
    table.remove_row(row)


@command("Append column...")
def append_column(table: Table, name: str = "newcolumn") -> None:
    """Add a column of empty cells at the right."""
    table.insert_column(table.n_columns, name)


@command("Insert column...")
def insert_column(table: Table, position: Natural = 1, name: str = "newcolumn") -> None:
    """Add a column of empty cells, which gets the given number."""
    table.insert_column(checked_position(position, table.n_columns + 1, "column"), name)


@command("Remove column...")
def remove_column(table: Table, column_name: str = "") -> None:
    """Remove a column, unless it is the only one."""
    position = table.position(column_name)
    if table.n_columns == 1:
        raise ScriptError("The only column of a Table cannot be removed.")
    table.remove_column(position)


@command("Rename column...", old=["Set column label (label)..."])
def rename_column(table: Table, old_name: str = "", new_name: str = "") -> None:
    """Give a column another label."""
    table.rename_column(table.position(old_name), new_name)


@command("Rename column (by number)...", old=["Set column label (index)..."])
def rename_column_by_number(table: Table, column_number: Natural = 1, new_name: str = "") -> None:
    """Give the column with that number another label."""
    table.rename_column(table.check_column(column_number), new_name)
