"""The file layouts of configurations and transforms."""

from praatlike.families.scaling.configuration import Configuration
from praatlike.families.scaling.transform import AffineTransform, Procrustes, Transform
from praatlike.families.tables.layouts import labelled_cells
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.numerics.arrays import FloatArray


@layout(Configuration)
def configuration(io: Archive, table: Configuration, kind: type[Configuration]) -> Configuration:
    cells = labelled_cells(io, table)
    metric = io.size("metric", lambda: table.metric, least=1)
    return kind(*cells, metric=metric, weights=io.reals("w", lambda: table.weights, len(cells[2])))


def _map(io: Archive, transform: Transform) -> tuple[FloatArray, FloatArray]:
    dimension = io.size("dimension", lambda: len(transform.translation), least=1)
    translation = io.reals("t", lambda: transform.translation, dimension)
    return io.reals("r", lambda: transform.matrix, dimension, dimension), translation


@layout(AffineTransform)
def affine(io: Archive, transform: Transform, kind: type[Transform]) -> Transform:
    return kind(*_map(io, transform))


@layout(Procrustes)
def procrustes(io: Archive, transform: Procrustes, kind: type[Procrustes]) -> Procrustes:
    return kind(*_map(io, transform), io.real("s", lambda: transform.scale))
