"""Drawing the graph of a formula."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.picture.picture import Picture
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, written
from praatlike.runtime.session import Session

_MOST_STEPS = 10_000_000


@command("Draw function...", changes=False)
def draw_function(
    session: Session,
    from_x: float = 0.0,
    to_x: float = 0.0,
    number_of_horizontal_steps: Natural = 1000,
    formula: Formula = written("x^2 - x^4"),
) -> None:
    """Draw a formula in x, cut off at the top and bottom of the axes. 0 to 0 is their width."""
    picture, count = session.part(Picture), number_of_horizontal_steps
    if count < 2:
        raise ScriptError("The number of horizontal steps should be at least 2.")
    check_size(count, limit=_MOST_STEPS, unit="steps")
    if from_x == to_x:
        from_x, to_x = picture.axes[:2]
    samples = Matrix(
        np.zeros((1, count)), Axis(from_x, to_x, (to_x - from_x) / (count - 1), from_x)
    )
    formula.apply(samples)
    picture.graph(np.linspace(from_x, to_x, count), samples.values[0])
