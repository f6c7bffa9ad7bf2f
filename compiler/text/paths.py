"""Paths as files give them to each other, the files under a folder, and the user's cache."""

import os
import sys
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path

FENCE = ContextVar[tuple[Path, ...]]("fence", default=())
"""The only folders whose files may be read in this context, if any are named."""


def is_fenced_off(path: str | Path) -> bool:
    """Whether a path, with its links followed, lies outside the `FENCE`."""
    folders = FENCE.get()
    return bool(folders) and not any(map(Path(os.path.realpath(path)).is_relative_to, folders))


def beside(file: str, name: str) -> str:
    """A path written in `file`, which starts from that file's own folder."""
    return tidied(os.path.join(os.path.dirname(file), name.replace("\\", "/")))


def tidied(path: str) -> str:
    """`path` without steps into a folder and out again, unless a link makes those matter."""
    if ".." not in path or not path.isprintable():
        return path
    short = os.path.normpath(path)
    return short if os.path.realpath(short) == os.path.realpath(path) else path


def seen_from(folder: str | Path, path: str | Path) -> str:
    """`path` as a file in `folder` should give it."""
    target = Path(path).expanduser().resolve()
    try:
        return Path(os.path.relpath(target, Path(folder).resolve())).as_posix()
    except ValueError:
        # No relative path leads to another drive.
        return target.as_posix()


def files_under(folder: str | os.PathLike[str]) -> Iterator[str]:
    """Every file at any depth, except those in hidden folders."""
    for parent, children, names in os.walk(folder):
        children[:] = [child for child in children if not child.startswith(".")]
        yield from (os.path.join(parent, name) for name in names)


def cache_folder() -> Path:
    """Where we keep what can be made again. Nothing is kept from within a `FENCE`."""
    if FENCE.get():
        return Path(os.devnull)
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(chosen or os.path.expanduser(usual), "rules18xx")
