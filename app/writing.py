"""Writes a file whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from rules18xx.compiler.problems import Problem, UnreadableError, printable


def write_file(path: str | Path, text: str) -> None:
    """Replaces `path` in one step, so that a failure leaves what was there."""
    write_stream(path, BytesIO(printable(text).encode()))


def check_writable(path: str | Path) -> None:
    """Raises now what writing `path` after long work would raise. It leaves nothing behind."""
    target = Path(os.path.realpath(path))
    nearest = next(each for each in (target, *target.parents) if os.path.exists(each))
    if nearest == target and target.is_dir():
        raise unwritable(path, "cannot write this file: it is a folder")
    if nearest != target and not nearest.is_dir():
        raise unwritable(path, "cannot write this file: its folder is a file")
    try:
        if nearest == target and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if nearest != target or target.is_file():
            with suppress(FileNotFoundError):
                target.stat()
            draft = draft_in(target.parent if nearest == target else nearest)
            draft.touch(exist_ok=False)
            draft.unlink()
    except OSError as error:
        raise unwritable(path, f"cannot write this file: {error.strerror}") from None


def write_stream(path: str | Path, data: IO[bytes]) -> None:
    """`write_file`, for what is too large to hold in memory."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe cannot be replaced, only written to.
            with open(path, "wb") as stream:
                shutil.copyfileobj(data, stream)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (FileExistsError, NotADirectoryError):
        raise unwritable(path, "cannot write this file: its folder is a file") from None
    except OSError as error:
        locked = isinstance(error, PermissionError) and os.path.isfile(path)
        advice = "it may be read-only, or open in another program" if locked else None
        raise unwritable(path, f"cannot write this file: {error.strerror}", advice) from None


def _replace(target: Path, data: IO[bytes]) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_in(target.parent)
    try:
        with open(draft, "xb") as stream:
            shutil.copyfileobj(data, stream)
        if target.exists():
            os.chmod(draft, target.stat().st_mode)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_in(folder: Path) -> Path:
    """An unused name for work in progress."""
    return folder / f".rules18xx-{os.urandom(8).hex()}"


def unwritable(path: object, message: str, advice: str | None = None) -> UnreadableError:
    file = None if path is None else str(path)
    return UnreadableError(Problem("error", "unwritable", message, file, help=advice))
