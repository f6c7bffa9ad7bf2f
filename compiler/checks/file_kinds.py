"""Tells which sort of file a user has given to `check`."""

import os
from collections.abc import Mapping
from typing import Literal

from rules18xx.compiler.catalogue.catalogue import SUFFIXES
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.text.documents import Document, is_batch_name, read_batch
from rules18xx.compiler.text.nodes import fold
from rules18xx.compiler.text.paths import files_under

Sort = Literal["ruleset", "part", "scenario", "game", "round", "position"]
"""A `part` has rules but no head, as a file that a title includes has."""

_TELLING_KEYS: dict[Sort, set[str]] = {
    "ruleset": {"extends", "portable", "titles"},
    "scenario": {"given", "when", "then"},
    "game": {"actions"},
    "round": {"companies"},
    "position": {"company"},
}


def sort_of(path: str) -> Sort:
    """By its name or its keys. A file too broken to tell is taken for a ruleset."""
    if ".test." in os.path.basename(path).lower():
        return "scenario"
    try:
        first = next((each for each in read_batch(path) if isinstance(each, Document)), None)
    except InputError:
        first = None
    if first is None or not isinstance(first.data, Mapping):
        return "ruleset"
    keys = set(map(fold, first.data))
    if "players" in keys:
        # No round has players, so this is a title that misnames its corporations.
        keys -= {"companies", "company"}
    told = (sort for sort, telling in _TELLING_KEYS.items() if keys & telling)
    return next(told, "ruleset" if keys & {"id", "name", "include"} else "part")


def files_in(folder: str) -> list[str]:
    """Those that can be checked alone. A part is checked with the title that includes it."""
    found = []
    for path in files_under(folder):
        name = os.path.basename(path).lower()
        is_ours = name.endswith(SUFFIXES) or is_batch_name(name)
        if is_ours and ".schema." not in name and name[0] != "." and os.path.isfile(path):
            found += [path] * (sort_of(path) != "part")
    if not found:
        message = "this folder holds nothing to check"
        raise UnreadableError(Problem("error", "unreadable", message, folder))
    return sorted(found)
