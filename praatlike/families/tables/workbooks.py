"""A Table from an Excel workbook."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import IO, Any

from praatlike.errors import ScriptError
from praatlike.families.tables.reading import table_in
from praatlike.families.tables.table import Table
from praatlike.formats.readers import reader
from praatlike.objects.base import PraatObject
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

_WITH_DECIMAL_COMMA = re.compile(r"\.[0-9]{3},[0-9]")


@reader(r"\.xls[xm]:(?:PK|\xd0\xcf)")
def read_workbook(session: Session, stream: IO[bytes], file: str) -> list[PraatObject]:
    return [table_on_sheet(session, stream.read(), file, "")]


def table_on_sheet(session: Session, data: bytes, file: str, name: str) -> Table:
    """Without a name, the first visible sheet that has cells. It gets the rules of a CSV file."""
    from python_calamine import CalamineError

    try:
        sheets = _filled_sheets(data, name)
        first, second = next(sheets, None), next(sheets, None)
    except (CalamineError, OverflowError, ValueError) as error:
        hint = "Save it again as .xlsx without a password, or save the sheet as CSV."
        raise ScriptError(f'Cannot read the workbook "{file}": {error}.', hint, file) from None
    if first is None:
        sheet = f'cells on sheet "{name}"' if name else "visible sheet with cells"
        raise ScriptError(f'The workbook "{file}" has no {sheet}.', None, file)
    if second:
        session.warn(
            f'Of the sheets in "{file}", only the first, "{first[0]}", was read. '
            f'For another, such as "{second[0]}", use "Read Table from Excel file".'
        )
    text, columns = io.StringIO(), map(_texts, zip(*first[1], strict=True))
    text.write("sep=,\n")
    csv.writer(text, lineterminator="\n").writerows(filter(any, zip(*columns, strict=True)))
    return table_in(session, text.getvalue(), file, ",")


def _filled_sheets(data: bytes, name: str) -> Iterator[tuple[str, list[list[Any]]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if name and name not in (names := [sheet.name for sheet in sheets]):
        listed = ", ".join(f'"{known}"' for known in names)
        raise ScriptError(f'The workbook has no sheet "{name}".', f"It has {listed}.", name)
    for sheet in sheets:
        if sheet.name == name if name else sheet.visible == SheetVisibleEnum.Visible:
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            if rows := cells.to_python():
                yield sheet.name, rows


def _texts(column: Sequence[object]) -> list[str]:
    texts = [cell if type(cell) is str else _cell_text(cell) for cell in column]
    if not _WITH_DECIMAL_COMMA.search("\n".join(texts)):
        return texts
    # Beside a text such as "1.200,5", the true number 1.234 would be read as 1234.
    return [
        text.replace(".", ",") if isinstance(cell, float) else text
        for cell, text in zip(column, texts, strict=True)
    ]


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return format_number(value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    return str(value)
