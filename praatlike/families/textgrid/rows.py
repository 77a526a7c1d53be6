"""What a TextGrid and its tiers share: they can be shown as a row for each interval or point."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from praatlike.objects import display
from praatlike.objects.timed import Timed

if TYPE_CHECKING:
    import pandas

    from praatlike.families.tables.table import Table

_SHOWN_DECIMALS = 6


class Annotation(Timed, family=True):
    """A TextGrid, an IntervalTier or a TextTier."""

    public = "xmin xmax to_pandas"

    def spans(self) -> tuple[list[float], list[float], list[str]]:
        """The starts, ends and labels. A point starts and ends at its time."""
        raise NotImplementedError

    def _columns(self) -> dict[str, Sequence[Any]]:
        return dict(zip(("start", "end", "label"), self.spans(), strict=True))

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each interval or point, with `start`, `end` and `label`.

        A point ends where it starts. A TextGrid goes tier by tier, with `tier_number` and `tier`.
        """
        import pandas

        types = {"tier_number": "int64", "start": "float64", "end": "float64"}
        columns = self._columns().items()
        return pandas.DataFrame(
            {name: pandas.Series(cells, dtype=types.get(name, str)) for name, cells in columns}
        )

    def _shown_table(self) -> Table:
        from praatlike.families.tables.table import Table

        columns = self._columns()
        columns.pop("tier_number", None)
        for edge in ("start", "end"):
            columns[edge] = [round(time, _SHOWN_DECIMALS) for time in columns[edge]]
        return Table.from_columns(columns, [list(cells) for cells in columns.values()])

    def info_lines(self) -> list[str]:
        return self.bare_domain_lines()

    def __str__(self) -> str:
        return display.grid_text(self)

    def _repr_html_(self) -> str:
        return display.grid_html(self)
