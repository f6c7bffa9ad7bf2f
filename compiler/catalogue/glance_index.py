"""Keeps the glances at a large folder in the user's cache, so that only changed files are read.

An index that cannot be read or written costs only time.
"""

import json
import os
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rules18xx.compiler.catalogue import glances
from rules18xx.compiler.text.paths import cache_folder

FEWEST_FILES = 200
# Some file systems count time in steps of two seconds, within which a change could pass unseen.
_SETTLED_NS = 2_000_000_000

# By path: the file's stamp, and the glance at it.
_Index = dict[str, tuple[str, str | None]]


def glances_in(folder: Path, paths: Sequence[str]) -> dict[str, str | None]:
    """A glance at each of `paths`, which are the files of `folder`."""
    if len(paths) < FEWEST_FILES:
        return {path: glances.glance(path) for path in paths}
    name = f"{zlib.crc32(os.fsencode(folder.absolute())):08x}.json"
    file, settled = cache_folder() / "folders" / name, time.time_ns() - _SETTLED_NS
    release = _stamp(glances.__file__, None)
    old, new = _read(file, release), _Index()
    for path in paths:
        stamp, known = _stamp(path, settled), old.get(path)
        if stamp and known and known[0] == stamp:
            new[path] = known
        else:
            new[path] = stamp, glances.glance(path)
    if new != old:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps({release: new}), encoding="ascii")
    return {path: seen for path, (_, seen) in new.items()}


def _stamp(path: str, settled: int | None) -> str:
    """Text that changes whenever the file does. Empty if it changed after the time `settled`."""
    try:
        found = os.stat(path)
    except OSError:
        return ""
    if settled and max(found.st_mtime_ns, found.st_ctime_ns) > settled:
        return ""
    return f"{found.st_ino} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def _read(file: Path, release: str) -> _Index:
    """Empty if the index is missing or torn, or another release wrote it."""
    try:
        entries = json.loads(file.read_bytes())[release].items()
        return {path: (stamp, str(seen) if seen else None) for path, (stamp, seen) in entries}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
