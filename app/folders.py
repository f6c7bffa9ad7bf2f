"""Writes a set of files into a folder: all of them or none, and never over another's files."""

import contextlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from rules18xx.compiler.problems import printable
from rules18xx.output import unwritable

MANIFEST = ".rules18xx-files.json"
"""Lists the files written last time, which alone may be replaced or removed."""


def write_folder(folder: Path, files: Mapping[str, str]) -> None:
    """`files` maps relative paths to text. Raises UnreadableError, having changed nothing."""
    try:
        ours = _written_before(folder)
        _refuse_strangers(folder, [name for name in files if name not in ours])
        listed = {**files, MANIFEST: json.dumps(sorted(files), indent=0) + "\n"}
        _swap_in(folder, listed, stale=[name for name in ours if name not in files])
    except OSError as error:
        raise unwritable(error.filename or folder, f"cannot write here: {error.strerror}") from None


def _written_before(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return set()
    root = folder.resolve()
    return {
        name
        for name in (names if isinstance(names, list) else ())
        if isinstance(name, str) and name.isprintable() and (folder / name).is_file()
        if (folder / name).resolve() == root / PurePosixPath(name)
        if (folder / name).resolve().is_relative_to(root)
    }


def _refuse_strangers(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if os.path.lexists(folder / name):
            message = "this is in the way, and rules18xx did not write it"
            raise unwritable(folder / name, message, "move it, or choose another folder")


def _swap_in(folder: Path, files: Mapping[str, str], stale: list[str]) -> None:
    """Drafts everything first, then moves it into place; any failure undoes every step."""
    with contextlib.ExitStack() as cleanup, contextlib.ExitStack() as undo:
        _make_folder(folder, undo)
        work = Path(tempfile.mkdtemp(dir=folder, prefix=".rules18xx-"))
        for stack in (cleanup, undo):
            stack.callback(shutil.rmtree, work, ignore_errors=True)
        for number, text in enumerate(files.values()):
            (work / f"new{number}").write_bytes(printable(text).encode())
        for number, name in enumerate([*files, *stale]):
            target = folder / name
            _make_folder(target.parent, undo)
            if target.is_file():
                _move(target, work / f"old{number}", undo)
            if name in files:
                _move(work / f"new{number}", target, undo)
        undo.pop_all()


def _make_folder(folder: Path, undo: contextlib.ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        if not missing.is_dir():
            missing.mkdir()
            undo.callback(missing.rmdir)


def _move(source: Path, target: Path, undo: contextlib.ExitStack) -> None:
    os.replace(source, target)
    undo.callback(os.replace, target, source)
