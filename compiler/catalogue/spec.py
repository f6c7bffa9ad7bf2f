"""Splits a SPEC into its title and the modes and options that follow it."""

import os
from collections.abc import Callable
from pathlib import Path

from rules18xx.compiler.catalogue.catalogue import SUFFIXES, Catalogue
from rules18xx.compiler.problems import Problem, UnreadableError, quoted, suggest, usage_error
from rules18xx.compiler.text.files import similar_file
from rules18xx.compiler.text.nodes import name_key
from rules18xx.compiler.text.paths import beside
from rules18xx.engine.frozen import frozen

MAX_PARTS = 60
_NO_SPACES = "a SPEC has no spaces round the +, as in 1889+mine.yaml"


@frozen
class Spec:
    """`head` is the title as the user named it. Each extra is an id, or the path of a file."""

    head: str
    title: Path
    by_path: bool
    extras: tuple[str | Path, ...]


def parse_spec(spec: str, catalogue: Catalogue) -> Spec:
    """Takes the longest name or existing path first, since both may hold a `+`."""
    parts = spec.strip().split("+")
    if len(parts) > MAX_PARTS:
        raise _unreadable("limit", f"a ruleset takes at most {MAX_PARTS} options")
    for end in range(len(parts), 0, -1):
        head = "+".join(parts[:end]).strip()
        named = None if _looks_like_path(head) else catalogue.title(head)
        if title := named or _file(head):
            return Spec(head, title, named is None, _extras(parts[end:]))
    head = parts[0].strip()
    if not head and len(parts) > 1:
        raise usage_error('a "+" must follow a title', _NO_SPACES)
    if _looks_like_path(head):
        if not head.lower().endswith(SUFFIXES) and (title := catalogue.title(head)):
            return Spec(head, title, False, _extras(parts[1:]))
        raise _no_file(head)
    names = [name for entry in catalogue.titles() for name in entry.names]
    begun = [name for name in names if name_key(name).startswith(name_key(head) or "\0")]
    advice = file_meant(head) or suggest(head, begun or names, "`rules18xx titles` lists them")
    raise _unreadable("unknown-title", f"no title is named {quoted(head)}", advice)


def file_meant(name: str) -> str | None:
    """A "did you mean" for a file in the working folder that was named without its ending."""
    file = next((name + suffix for suffix in SUFFIXES if _file(name + suffix)), None)
    return file and f"did you mean {quoted(file)}? A file is named with its ending"


def spec_beside(file: str, spec: str) -> str:
    """A SPEC written in `file`, with each of its own files found beside that one if it is there."""

    def placed(part: str) -> str:
        return path if os.path.isfile(path := beside(file, part)) else part

    return with_paths(spec, placed)


def with_paths(spec: str, change: Callable[[str], str]) -> str:
    """The SPEC, with each part that names a file changed. A file's name may hold a `+`."""

    def changed(part: str) -> str:
        return change(part) if part.lower().endswith(SUFFIXES) else part

    parts, done = [part.strip() for part in spec.split("+")], []
    while parts:
        ends = range(len(parts), 1, -1) if len(parts) <= MAX_PARTS else ()
        joined = ("+".join(parts[:end]) for end in ends)
        files = (t for t in joined if t.lower().endswith(SUFFIXES) and os.path.isfile(change(t)))
        text = next(files, parts[0])
        done.append(changed(text))
        parts = parts[text.count("+") + 1 :]
    return "+".join(done)


def _extras(parts: list[str]) -> tuple[str | Path, ...]:
    extras: list[str | Path] = []
    while parts:
        joined = ("+".join(parts[:end]).strip() for end in range(len(parts), 0, -1))
        text = next((t for t in joined if _looks_like_path(t) and _file(t)), parts[0].strip())
        if not text:
            raise usage_error('a "+" must be followed by a mode or option', _NO_SPACES)
        if _looks_like_path(text) and not _file(text):
            raise _no_file(text)
        extras.append((_looks_like_path(text) and _file(text)) or text)
        parts = parts[text.count("+") + 1 :]
    return tuple(extras)


def _looks_like_path(text: str) -> bool:
    return text.lower().endswith(SUFFIXES) or "/" in text or "\\" in text


def _file(text: str) -> Path | None:
    path = os.path.expanduser(text) if text.isprintable() else text
    return next((Path(p) for p in (path, path.replace("\\", "/")) if os.path.isfile(p)), None)


def _no_file(path: str) -> UnreadableError:
    message = "there is no such file"
    return UnreadableError(Problem("error", "unreadable", message, path, help=similar_file(path)))


def _unreadable(code: str, message: str, advice: str | None = None) -> UnreadableError:
    return UnreadableError(Problem("error", code, message, help=advice))
