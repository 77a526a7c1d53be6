"""A Table as `List` prints it."""

from praatlike.families.tables.table import Table


def listing(table: Table, include_row_numbers: bool) -> str:
    """Lines with tabs between the cells. An empty cell shows as a question mark."""
    columns = []
    for position, label in enumerate(table.column_labels):
        texts = [label, *table.column_texts(position)]
        columns.append(texts if all(texts) else [text or "?" for text in texts])
    if include_row_numbers:
        columns.insert(0, ["row", *map(str, range(1, table.n_rows + 1))])
    return "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"
