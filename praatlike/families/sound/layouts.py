"""The file layout of a Sound."""

from praatlike.families.matrices.layouts import sampled_grid
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.sound.sound import Sound
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout


@layout(Sound, version=2)
def sound_fields(io: Archive, sound: Sound, kind: type[Sound]) -> Sound:
    matrix = sampled_grid(io, sound, Matrix)
    read = kind.on(matrix.values, matrix.x)
    read.y = matrix.y
    return read
