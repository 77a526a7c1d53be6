"""The spread of two columns of a Table as ellipses."""

from typing import NamedTuple

from praatlike.commands.drawing.concentration import PointGroups, draw_ellipses, sigmas
from praatlike.commands.drawing.plots import garnish_plot
from praatlike.commands.drawing.table.columns import Plane, texts
from praatlike.commands.table.picking import matching
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Positive, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


class _Ellipse(NamedTuple):
    plane: Plane = Plane()
    number_of_sigmas: Positive = 2.0
    garnish: bool = True


@command("Draw ellipse (standard deviation)...", changes=False)
def ellipse(session: Session, table: Table, plot: _Ellipse) -> None:
    """Draw the ellipse at some standard deviations from the mean, on axes that span the data."""
    picture = session.part(Picture)
    everything = PointGroups.of_points(*plot.plane.lay_out(picture, table), [""] * table.n_rows)
    ranges = picture.axes[:2], picture.axes[2:]
    draw_ellipses(session, everything, sigmas(plot.number_of_sigmas), ranges)
    if plot.garnish:
        garnish_plot(picture)


@command("Draw ellipse where (standard deviation)...", changes=False)
def ellipse_where(
    session: Session, table: Table, plot: _Ellipse, condition: Formula = written("1")
) -> None:
    """Draw the ellipse of the rows for which a condition holds."""
    ellipse(session, matching(table, condition), plot)


class _EllipsePlot(NamedTuple):
    plane: Plane = Plane(horizontal_column="F2", vertical_column="F1")
    factor_column: str = "Vowel"
    number_of_sigmas: Positive = 1.0
    label_font_size: float = 12.0
    garnish: bool = True


@command("Draw ellipses...", changes=False)
def ellipses(session: Session, table: Table, plot: _EllipsePlot) -> None:
    """Draw an ellipse for each level of a factor. A font size of 0 leaves out their labels."""
    plane, radius = plot.plane, sigmas(plot.number_of_sigmas)
    groups = PointGroups.of_points(*plane.points(table), texts(table, plot.factor_column))
    draw_ellipses(session, groups, radius, plane.ranges, plot.label_font_size)
    if plot.garnish:
        garnish_plot(session.part(Picture), *plane.columns)


@command("Draw ellipses where...", changes=False)
def ellipses_where(
    session: Session, table: Table, plot: _EllipsePlot, condition: Formula = written("1")
) -> None:
    """Draw the ellipses of the rows for which a condition holds."""
    ellipses(session, matching(table, condition), plot)
