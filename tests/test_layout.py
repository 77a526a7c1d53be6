"""The rules of docs/architecture.md that import-linter cannot state."""

import ast
import compileall
import graphlib
import os
import pickle
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import praatlike
from praatlike import index

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "praatlike"
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in PACKAGE.rglob("*.py")
}


def imports_of(tree):
    """Also those inside functions and under TYPE_CHECKING."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    pairs = ((f"{node.module}.{name.name}", node.module) for node in found for name in node.names)
    return {full if full in TREES else module for full, module in pairs} & TREES.keys()


IMPORTS = {module: imports_of(tree) for module, tree in TREES.items()}


def test_there_is_no_import_cycle():
    assert len(list(graphlib.TopologicalSorter(IMPORTS).static_order())) == len(TREES)


def test_only_its_own_family_imports_a_module_of_commands():
    trespasses = [
        (module, imported)
        for module, all_imported in IMPORTS.items()
        for imported in all_imported
        if (parts := imported.split("."))[1:2] == ["families"]
        and module.startswith("praatlike.fam")
        if parts[3:4] in (["commands"], ["drawing"]) and module.split(".")[:3] != parts[:3]
    ]

    assert trespasses == []


def test_no_two_classes_share_a_name():
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    counts = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))

    assert [name for name, count in counts.items() if count > 1] == []


def test_the_index_is_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/generate_index.py", tmp_path], check=True)

    for written in tmp_path.iterdir():
        kept = (PACKAGE / written.name).read_text("utf-8")
        assert written.read_text("utf-8") == kept, "run scripts/generate_index.py"


def test_the_index_sends_each_function_to_a_module_that_can_declare_it():
    homes = {module for entries in index.FUNCTIONS.values() for module, _ in entries}

    assert {home.partition(".")[0] for home in homes} <= {"functions", "families"}


def test_objects_pickle_under_their_public_names():
    table = praatlike.TableOfReal([[1.0]])

    assert b"cpraatlike\nTableOfReal\n" in pickle.dumps(table, protocol=2)


def test_the_package_runs_from_a_zip_of_bytecode_and_data(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "praatlike", ignore=lambda *_: ["__pycache__"])
    compileall.compile_dir(copy, legacy=True, quiet=1)
    with zipfile.ZipFile(tmp_path / "only.zip", "w") as archive:
        for path in copy.rglob("*"):
            if path.is_file() and path.suffix not in (".py", ".pyi"):
                archive.write(path, path.relative_to(tmp_path))
    shutil.rmtree(copy)
    script = 'Create iris data set\nTo PCA\nText: 0, "left", 0, "half", "\\\\as"\nprint ran'
    program = f"import praatlike as p; print(p.__file__, p.Interpreter().run({script!r}).output)"

    run = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "only.zip")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert "only.zip" in run.stdout and run.stdout.endswith(" ran\n"), run.stderr
