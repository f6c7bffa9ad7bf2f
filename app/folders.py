"""Writes a set of files into a folder: all of them or none, and never over another's files."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from rules18xx.compiler.problems import printable
from rules18xx.writing import draft_in, unwritable

MANIFEST = ".rules18xx-files.json"
"""Lists the files written last time, which alone may be replaced or removed."""


def write_folder(folder: Path, files: Mapping[str, str]) -> None:
    """`files` maps relative paths to text. Raises UnreadableError, having changed nothing."""
    with _explained(folder):
        ours = _written_before(folder)
        _refuse_strangers(folder, [name for name in files if name not in ours])
        listed = {**files, MANIFEST: json.dumps(sorted(files), indent=0) + "\n"}
        _swap_in(folder, listed, stale=[name for name in ours if name not in files])


def add_files(folder: Path, files: Mapping[str, str]) -> None:
    """As `write_folder`, for files that become the user's own and so are not listed."""
    with _explained(folder):
        _refuse_strangers(folder, files)
        _swap_in(folder, files)


@contextlib.contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "this is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise unwritable(error.filename or folder, f"cannot write here: {cause}") from None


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


def _swap_in(folder: Path, files: Mapping[str, str], stale: Sequence[str] = ()) -> None:
    """Drafts everything first, then moves it into place; any failure undoes every step."""
    with contextlib.ExitStack() as cleanup, contextlib.ExitStack() as undo:
        _make_folder(folder, undo)
        (work := draft_in(folder)).mkdir()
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
