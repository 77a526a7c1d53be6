"""Reading and saving a Matrix or TableOfReal as plain rows of numbers."""

import re

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.sources import from_file
from praatlike.formats.blocks import cell_blocks
from praatlike.formats.raw_numbers import read_rows
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import InFile, OutFile
from praatlike.runtime.session import Session
from praatlike.text.number_arrays import format_rows
from praatlike.text.numbers import UNDEFINED_TEXT, format_number


@command("Read Matrix from raw text file...")
def read_matrix(session: Session, file: InFile) -> Matrix:
    """Read numbers that are separated by white space, with a row for each line."""
    return from_file(session, Matrix(read_rows(session.files.read_text(file), file)), file)


@command("Save as headerless spreadsheet file...", old=["Write to headerless spreadsheet file..."])
def save_cells(session: Session, matrix: Matrix, file: OutFile) -> None:
    """Save only the numbers, between tabs, to nine digits."""
    with session.files.replacing_text(file) as write:
        for rows, columns in cell_blocks(*matrix.shape):
            block = matrix.values[rows, columns]
            end = "\n" if columns.stop == matrix.n_columns else "\t"
            line = "\t".join(["%.9g"] * block.shape[1]) + end
            text = line * len(block) % tuple(block.ravel().tolist())
            write(re.sub("nan|-?inf", UNDEFINED_TEXT, text) if "n" in text else text)


@command("Save as matrix text file...", old=["Write to matrix text file..."])
def save_matrix(session: Session, matrix: Matrix, file: OutFile) -> None:
    """Save an object file with a line for each row, which "Read from file" reads back."""
    with session.files.replacing_text(file) as write:
        write('"ooTextFile"\n"Matrix"\n')
        for axis, count in ((matrix.x, matrix.n_columns), (matrix.y, matrix.n_rows)):
            numbers = axis.low, axis.high, count, axis.step, axis.first
            write(" ".join(map(format_number, map(float, numbers))) + "\n")
        for rows, columns in cell_blocks(*matrix.shape):
            end = "\n" if columns.stop == matrix.n_columns else " "
            write("\n".join(format_rows(matrix.values[rows, columns], " ")) + end)
