"""Drawing a Permutation, as a line through its elements."""

import numpy as np

from praatlike.families.lists.permutation import Permutation
from praatlike.families.shared.plots import extent, garnish_plot
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


@command("Draw as line...", changes=False)
def as_line(session: Session, permutation: Permutation, garnish: bool = True) -> None:
    """Draw the value at each position, as one line."""
    picture, positions = session.part(Picture), np.arange(1.0, len(permutation.values) + 1)
    picture.set_axes(*extent(positions) * 2)
    picture.curve(positions, permutation.values.astype(np.float64))
    if garnish:
        garnish_plot(picture, "Index", "Value")
