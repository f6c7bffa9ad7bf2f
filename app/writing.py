"""Writes a file whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from rules18xx.compiler.problems import Problem, UnreadableError, printable


def write_file(path: str | Path, text: str) -> None:
    """Replaces `path` in one step, so that a failure leaves what was there."""
    data = printable(text).encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe cannot be replaced, only written to.
            Path(path).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (FileExistsError, NotADirectoryError):
        raise unwritable(path, "cannot write this file: its folder is a file") from None
    except OSError as error:
        locked = isinstance(error, PermissionError) and os.path.isfile(path)
        advice = "it may be read-only, or open in another program" if locked else None
        raise unwritable(path, f"cannot write this file: {error.strerror}", advice) from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_in(target.parent)
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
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
