"""A Table from the text of a file."""

from praatlike.families.shared.sources import warn_of_totals
from praatlike.families.tables.delimited import read_table
from praatlike.families.tables.table import Table
from praatlike.runtime.session import Session


def table_in(session: Session, text: str, file: str, separator: str | None) -> Table:
    table = read_table(text, file, separator, session.warn)
    if table.n_rows:
        warn_of_totals(session, file, table.text_at(table.n_rows - 1, 0))
    return table
