"""Reading and saving a Table or a TableOfReal as a delimited file."""

from praatlike.families.shared.sources import from_file, warn_of_totals
from praatlike.families.tables.delimited import write_table
from praatlike.families.tables.delimited.quoting import BLANKS
from praatlike.families.tables.reading import table_in
from praatlike.families.tables.table import Table
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import InFile, OutFile
from praatlike.runtime.session import Session


@command("Read Table from tab-separated file...")
def read_tabs(session: Session, file: InFile) -> Table:
    """Read a table with tabs between its cells, or else with another separator that fits."""
    return _read(session, file, "\t")


@command("Read Table from comma-separated file...")
def read_commas(session: Session, file: InFile) -> Table:
    """Read a table with commas between its cells, or else with another separator that fits."""
    return _read(session, file, ",")


@command("Read Table from semicolon-separated file...")
def read_semicolons(session: Session, file: InFile) -> Table:
    """Read a table with semicolons between its cells, or else with another separator that fits."""
    return _read(session, file, ";")


@command("Read Table from whitespace-separated file...", old=["Read Table from table file..."])
def read_blanks(session: Session, file: InFile) -> Table:
    """Read a table with any run of blanks and tabs between its cells."""
    return _read(session, file, BLANKS)


@command("Read Table from Excel file...")
def read_excel(session: Session, file: InFile, sheet: str = "") -> Table:
    """Read a sheet of an .xlsx workbook by its name, or else the first that has cells."""
    from praatlike.families.tables.workbooks import table_on_sheet

    table = table_on_sheet(session, session.files.read_bytes(file), file, sheet)
    return from_file(session, table, file)


@command("Save as tab-separated file...", old=["Save as table file...", "Write to table file..."])
def save_tabs(session: Session, table: Table, file: OutFile) -> None:
    """Save the table with tabs between the cells, and a question mark for an empty one."""
    _save(session, table, file, "\t")


@command("Save as comma-separated file...")
def save_commas(session: Session, table: Table, file: OutFile) -> None:
    """Save the table with commas. Text that looks like a formula gets an apostrophe in front."""
    _save(session, table, file, ",")


@command("Save as semicolon-separated file...")
def save_semicolons(session: Session, table: Table, file: OutFile) -> None:
    """Save the table with semicolons. Text that looks like a formula gets a leading apostrophe."""
    _save(session, table, file, ";")


def _read(session: Session, file: str, separator: str) -> Table:
    return from_file(
        session, table_in(session, session.files.read_text(file), file, separator), file
    )


def _save(session: Session, table: Table, file: str, separator: str) -> None:
    with session.files.replacing_text(file) as write:
        write_table(table, separator, write)


@command("Read TableOfReal from headerless spreadsheet file...")
def read_table_of_real(session: Session, file: InFile) -> TableOfReal:
    """Read a line of column labels, then lines with a row label and numbers."""
    from praatlike.families.tables.spreadsheets import read_spreadsheet

    table = read_spreadsheet(session.files.read_text(file), file)
    warn_of_totals(session, file, table.row_labels[-1])
    return from_file(session, table, file)


@command("Save as headerless spreadsheet file...", old=["Write to headerless spreadsheet file..."])
def save_table_of_real(session: Session, table: LabelledGrid, file: OutFile) -> None:
    """Save the labels and numbers between tabs, with a question mark for an empty label."""
    from praatlike.families.tables.spreadsheets import write_spreadsheet

    with session.files.replacing_text(file) as write:
        write_spreadsheet(table, write)
