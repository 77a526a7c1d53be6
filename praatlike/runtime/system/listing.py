"""The names in a folder that match a pattern."""

import fnmatch
import os
import re

from praatlike.runtime.system.files import Files


def matching_names(
    files: Files, pattern: str, want_folders: bool, ignore_case: bool = False
) -> list[str]:
    """Sorted, without hidden names. `*` is the only wildcard; without one, all of a folder."""
    folder, last = os.path.split(pattern)
    if "*" not in last:
        folder, last = pattern, "*"
    only_stars = re.sub(r"[?[]", r"[\g<0>]", last)
    matches = re.compile(fnmatch.translate(only_stars), re.IGNORECASE if ignore_case else 0).match
    return sorted(n for n in files.entries(folder, want_folders) if n[0] != "." and matches(n))
