"""Tables in text files with separators, as programs and people save them."""

from praatlike.families.tables.delimited.reading import Sheet, read_sheet, read_table
from praatlike.families.tables.delimited.writing import write_table

__all__ = ["Sheet", "read_sheet", "read_table", "write_table"]
