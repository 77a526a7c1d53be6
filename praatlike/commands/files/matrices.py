"""Reading and saving a Matrix or TableOfReal as plain rows of numbers."""

import re

from praatlike.commands.files._sources import from_file, warn_of_totals
from praatlike.formats.blocks import cell_blocks
from praatlike.formats.raw_numbers import read_rows
from praatlike.formats.spreadsheets import read_spreadsheet, write_spreadsheet
from praatlike.objects.matrix import Matrix
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import InFile, OutFile
from praatlike.runtime.session import Session
from praatlike.text.number_arrays import format_rows
from praatlike.text.numbers import UNDEFINED_TEXT, format_number


@command("Read Matrix from raw text file...")
def read_matrix(session: Session, file: InFile) -> Matrix:
    """Read numbers that are separated by white space, with a row for each line."""
    return from_file(session, Matrix(read_rows(session.files.read_text(file), file)), file)


@command("Read TableOfReal from headerless spreadsheet file...")
def read_table_of_real(session: Session, file: InFile) -> TableOfReal:
    """Read a line of column labels, then lines with a row label and numbers."""
    table = read_spreadsheet(session.files.read_text(file), file)
    warn_of_totals(session, file, table.row_labels[-1])
    return from_file(session, table, file)


@command("Save as headerless spreadsheet file...", old=["Write to headerless spreadsheet file..."])
def save_table_of_real(session: Session, table: LabelledGrid, file: OutFile) -> None:
    """Save the labels and numbers between tabs, with a question mark for an empty label."""
    with session.files.replacing_text(file) as write:
        write_spreadsheet(table, write)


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
