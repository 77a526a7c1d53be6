"""Reading and saving a Table as a delimited file."""

from praatlike.commands.files._sources import from_file, warn_of_totals
from praatlike.formats.delimited import read_table, write_table
from praatlike.formats.delimited.quoting import BLANKS
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import InFile, OutFile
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


def table_in(session: Session, text: str, file: str, separator: str | None) -> Table:
    table = read_table(text, file, separator, session.warn)
    if table.n_rows:
        warn_of_totals(session, file, table.text_at(table.n_rows - 1, 0))
    return table


def _save(session: Session, table: Table, file: str, separator: str) -> None:
    with session.files.replacing_text(file) as write:
        write_table(table, separator, write)
