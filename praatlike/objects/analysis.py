"""What the fitted models share: a whole report, and a short one that `print` shows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from praatlike.lazy import np
from praatlike.objects.base import PraatObject
from praatlike.objects.display import title_of
from praatlike.objects.sections import Section, sections_html, sections_text

_MAX_SHOWN_ROWS = 20


class Analysis(PraatObject, family=True):
    """A fitted model. `Report` gives all of it, and `print` the main figures."""

    def _main_sections(self) -> Iterator[Section]:
        raise NotImplementedError

    def _further_sections(self) -> Iterator[Section]:
        return iter(())

    def __str__(self) -> str:
        return overview_text(self)

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        printer.text(overview_text(self))

    def _repr_html_(self) -> str:
        return sections_html(title_of(self), _overview(self))


def overview_text(analysis: Analysis, width: int = 100) -> str:
    return sections_text(title_of(analysis), _overview(analysis), width)


def report_text(analysis: Analysis) -> str:
    sections = (*analysis._main_sections(), *analysis._further_sections())
    return sections_text(title_of(analysis), sections) + "\n"


def _overview(analysis: Analysis) -> list[Section]:
    with np.errstate(all="ignore"):  # A degenerate fit shows its figures as undefined.
        return [section.first_rows(_MAX_SHOWN_ROWS) for section in analysis._main_sections()]
