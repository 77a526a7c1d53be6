import shutil
import struct
from pathlib import Path

import numpy as np
import pytest
from saved_samples import SAVE_COMMANDS, make, samples, samples_of_version_2, save

from praatlike import ScriptError
from praatlike.formats import object_files
from praatlike.index import LAYOUTS, TYPES
from praatlike.objects.base import PraatObject

SAVED = Path(__file__).parent / "saved"
FROM_PRAAT = Path(__file__).parent.parent / "conformance" / "data"
MATRIX = "0 1 1 1 1 0 1 1 1 1"


def read(praat, path):
    praat.call("Read from file", str(path))
    return praat.selected


def read_fields(fields):
    (item,) = object_files.read_text(f'"ooTextFile"\n{fields}\n', "x.txt", pytest.fail)
    return item


@pytest.mark.parametrize("form", SAVE_COMMANDS)
@pytest.mark.parametrize("name", sorted(TYPES.keys() & LAYOUTS.keys()))
def test_every_type_survives_saving_and_its_released_file_still_opens(praat, tmp_path, name, form):
    item = samples()[name]
    save(praat, {name: item}, tmp_path / "new", form)
    assert read(praat, tmp_path / "new") == [item]
    assert read(praat, SAVED / f"{name}.{form}") == [item]


@pytest.mark.parametrize("form", SAVE_COMMANDS)
def test_a_collection_keeps_names_and_what_each_cca_needs_to_predict(praat, tmp_path, form):
    items = samples()
    (items["bare"],) = read(praat, FROM_PRAAT / "CCA.bin")
    items["last"] = samples()["CCA"]
    items["last"].slopes *= 2
    save(praat, items, tmp_path / "all", form)

    assert {item.name: item for item in read(praat, tmp_path / "all")} == items
    released = read(praat, SAVED / f"Collection.{form}")
    assert [item.name for item in released] == ["first", "words", "second", "t"]
    assert released == [items[name] for name in ("CCA", "Strings", "CCA", "Table")]


@pytest.mark.parametrize("form", SAVE_COMMANDS)
def test_version_2_opens_whole_and_is_written_only_where_it_is_needed(praat, tmp_path, form):
    items = samples_of_version_2()
    save(praat, items, tmp_path / "new", form)
    for path in (tmp_path / "new", SAVED / f"Version2.{form}"):
        assert {item.name: item for item in read(praat, path)} == items

    save(praat, {"a": items["older"], "b": samples()["LinearRegression"]}, tmp_path / "old", form)
    assert b"praatlike 1" in (tmp_path / "old").read_bytes()
    assert read(praat, tmp_path / "old") == [items["older"], samples()["LinearRegression"]]


@pytest.mark.parametrize("sample", sorted(FROM_PRAAT.glob("[A-Z]*.bin")), ids=lambda p: p.stem)
def test_praats_three_files_hold_the_same_and_we_write_its_bytes(praat, tmp_path, sample):
    from_binary = read(praat, sample)
    for form, command in SAVE_COMMANDS.items():
        assert read(praat, sample.with_suffix(f".{form}")) == from_binary
        praat.call(command, "again")
        assert (tmp_path / "again").read_bytes() == sample.with_suffix(f".{form}").read_bytes()


@pytest.mark.parametrize("form", SAVE_COMMANDS)
def test_objects_larger_than_a_block_survive(praat, tmp_path, form):
    rng = np.random.default_rng(1)
    values = rng.normal(size=(9000, 3)) * 10.0 ** rng.integers(-6, 17, size=(9000, 3))
    values[::97, 1] = np.nan
    labels = [f'"{i}"\n! ɑ' for i in range(9000)]
    items = {
        "a": make("TableOfReal", values, labels),
        "b": make("Matrix", values.T),
        "c": make("Table", {"x": values[:, 0], "y": labels}),
    }
    save(praat, items, tmp_path / "large", form)
    assert read(praat, tmp_path / "large") == list(items.values())


def test_a_string_may_be_longer_than_a_chunk():
    long = "a line\n" * 100_000
    assert read_fields(f'"Strings" 2 "{long}" "b"').items == [long, "b"]


def test_old_class_versions_are_read_as_praat_reads_them():
    wide = read_fields('"SVD" 0.1 2 3  1 2 3 4  5 6 7 8 9 10  11 12')
    assert (wide.u.tolist(), wide.v.tolist()) == ([[5, 6], [7, 8], [9, 10]], [[1, 2], [3, 4]])
    assert wide.is_transposed
    assert read_fields('"FFNet" 1 2 1 0 1 1 0 3 7 8 9').sizes == [2, 1]
    newer = (FROM_PRAAT / "Discriminant.short").read_text().split("\n", 3)[3]
    older = newer.removeprefix("<exists>")
    assert read_fields(f'"Discriminant" {older}') == read_fields(f'"Discriminant 1" {newer}')
    old_matrix = b"ooBinaryFile\x06Matrix" + struct.pack(">ddidd", 0, 1, 1, 1, 1) * 2
    (matrix,) = object_files.read_binary(old_matrix + struct.pack(">f", 2.5), "x")
    assert matrix.values.tolist() == [[2.5]]


def test_old_class_names_and_the_old_short_header_are_read():
    assert type(read_fields('"Procrustus" 1 2 3 4')).__name__ == "Procrustes"
    text = f'File type = "ooTextFile short"\n"Activation"\n{MATRIX} .5\n'
    assert object_files.read_text(text, "x", pytest.fail)[0].values.tolist() == [[0.5]]


@pytest.mark.parametrize(
    ("fields", "line", "cause"),
    [
        ('"Permutation"\n3\n1\n3\n3', 6, "2 is absent"),
        ('"Permutation"\n2\n1.5\n2', 4, "a whole number here, not 1.5"),
        ('"TableOfReal" 1 "x"\n-1', 3, "at least 0"),
        ('"TableOfReal" 1 "x" 1\n"a" 1\n"b" 2', 3, "more data follows"),
        ('"TableOfReal" 1 "x" 2\n"a" 1,5\n"b" 2', 3, "a number here, not 1,5"),
        ('"TableOfReal" 2 "x" "y" 2\n"a" 1\n"b" 2 3', 4, 'a number here, not "b"'),
        ('"Matrix 2" 0 1 900000000 1 1 0 1 900000000 1 1\n5', 3, "the file ends after 1"),
        ('"Strings" 1e12', 2, "limit"),
        ('"Strings" 2\n"a"\n"b', 4, "never closed"),
        ('"Table" 1 "x" 2\n1 "a"\n2 "b"', 4, "Row 2 claims 2 cells"),
        ('"FFNet 1" 1 2 1 1 0 1 1 0\n4 1 2 3 4', 3, "other fields imply 3"),
        ('"CCA" 1 9 <absent> <absent> <absent>', 2, '"y" is absent'),
        (f'"Matrix 3" {MATRIX} 5', 2, "version 3"),
        ('"KlattGrid"', 2, "a type that praatlike lacks"),
    ],
)
def test_an_inconsistent_file_is_an_error_with_line_and_cause(fields, line, cause):
    with pytest.raises(ScriptError) as caught:
        read_fields(fields)
    assert f'"x.txt", line {line}.' in caught.value.cause
    assert cause in caught.value.cause


def test_sizes_in_a_binary_file_are_checked_against_its_length():
    data = b"ooBinaryFile\x0bTableOfReal" + struct.pack(">ii", 10**9, 10**9)
    with pytest.raises(ScriptError, match="needs 2,000,000,000 bytes, but the file ends after 0"):
        object_files.read_binary(data, "x")


def test_a_binary_file_cut_anywhere_is_an_error():
    data = (SAVED / "Discriminant.bin").read_bytes()
    for length in range(12, len(data)):
        with pytest.raises(ScriptError, match="the file ends"):
            object_files.read_binary(data[:length], "x")


def test_a_text_file_cut_inside_its_last_number_does_not_pass_silently():
    with pytest.raises(ScriptError, match="ends inside a number"):
        object_files.read_text((SAVED / "Eigen.text").read_text()[:-5], "x", pytest.fail)
    warnings = []
    object_files.read_text((SAVED / "Eigen.short").read_text()[:-5], "x", warnings.append)
    assert "cut short" in warnings[0]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"ooBin", "neither a Praat object file"), (b"", "is empty")]
)
def test_other_files_are_refused_with_the_cause(praat, tmp_path, data, cause):
    (tmp_path / "x").write_bytes(data)
    with pytest.raises(ScriptError, match=cause):
        read(praat, "x")


def test_an_object_is_named_after_its_file_and_remembers_it(praat, tmp_path):
    shutil.copy(SAVED / "PCA.bin", tmp_path / "my vowels.v2.PCA")
    (pca,) = read(praat, "my vowels.v2.PCA")
    assert (pca.name, pca.source_file) == ("my_vowels_v2", str(tmp_path / "my vowels.v2.PCA"))


@pytest.mark.parametrize("form", SAVE_COMMANDS)
def test_a_hosts_type_cannot_be_saved(praat, tmp_path, form):
    @praat.object_type
    class Recipe(PraatObject):
        pass

    with pytest.raises(ScriptError, match="A Recipe cannot be saved"):
        save(praat, {"a": samples()["PCA"], "b": Recipe()}, "x", form)
    assert not list(tmp_path.iterdir())


def test_a_text_too_long_for_a_binary_file_is_refused_not_cut(praat):
    with pytest.raises(ScriptError, match="Save the object as a text file"):
        save(praat, {"s": make("Strings", ["a" * 70_000])}, "x", "bin")
