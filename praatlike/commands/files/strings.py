"""Strings from and to raw text files, and from the names in a folder."""

from praatlike.commands.files._sources import from_file
from praatlike.objects.strings import Strings
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Folder, InFile, OutFile
from praatlike.runtime.listing import matching_names
from praatlike.runtime.session import Session


@command("Read Strings from raw text file...")
def read_strings(session: Session, file: InFile) -> Strings:
    """Read each line of a text file as a string."""
    return from_file(session, Strings(session.files.read_lines(file)), file)


@command("Save as raw text file...", old=["Write to raw text file..."])
def save_strings(session: Session, strings: Strings, file: OutFile) -> None:
    """Save each string as a line."""
    session.files.write_text(file, "\n".join([*strings.items, ""]))


@command("Create Strings as file list...")
def file_list(session: Session, name: str = "fileList", file_path: Folder = "") -> Strings:
    """List the files in a folder, or those that match a pattern such as "data/*.csv"."""
    return Strings(matching_names(session.files, file_path, want_folders=False))


@command("Create Strings as folder list...", old=["Create Strings as directory list..."])
def folder_list(session: Session, name: str = "folderList", path: Folder = "") -> Strings:
    """List the folders in a folder, or those that match a pattern such as "data/s*"."""
    return Strings(matching_names(session.files, path, want_folders=True))
