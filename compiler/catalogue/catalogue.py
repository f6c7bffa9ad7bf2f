"""Finds titles, presets and options by name, among ours and in the user's own folders."""

import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.text.documents import Document, parse_document, read_document
from rules18xx.compiler.text.files import read_text
from rules18xx.compiler.text.nodes import Map, field_of, find_key, name_key
from rules18xx.engine.frozen import frozen

FOLDERS_VARIABLE = "RULES18XX_RULESETS"
SUFFIXES = (".yaml", ".yml", ".json")
PACKAGED = Path(str(files("rules18xx.rulesets"))).resolve()


def is_packaged(path: Path) -> bool:
    return Path(os.path.abspath(path)).is_relative_to(PACKAGED)


def is_built_in(file: str) -> bool:
    """Whether a file, named as problems name it, is one of ours."""
    return file.startswith(f"{PACKAGED.name}/") and (PACKAGED.parent / file).is_file()


def open_ruleset(path: Path) -> Document:
    return _open_packaged(Path(os.path.abspath(path))) if is_packaged(path) else read_document(path)


@cache
def _open_packaged(path: Path) -> Document:
    return parse_document(read_text(path), path.relative_to(PACKAGED.parent).as_posix())


@frozen
class Entry:
    """A ruleset file and the names that it answers to."""

    path: Path
    id: str
    names: tuple[str, ...]
    is_option: bool = False
    name: str = ""


class Catalogue:
    """Our rulesets, after those in the folders that RULES18XX_RULESETS lists."""

    def __init__(self) -> None:
        listed = os.environ.get(FOLDERS_VARIABLE, "").split(os.pathsep)
        self.folders = [Path(folder) for folder in listed if folder]

    def title(self, name: str) -> Path | None:
        own = _answering(name, (entry for entry in self._own if not entry.is_option))
        # An id is its file's name, so the usual request reads no other file of ours.
        return (
            own or _packaged_file("titles", name) or _answering(name, _packaged_entries("titles"))
        )

    def preset(self, name: str) -> Path | None:
        return _packaged_file("presets", name)

    def titles(self) -> list[Entry]:
        own = [entry for entry in self._own if not entry.is_option]
        taken = {name_key(entry.id) for entry in own}
        return own + [e for e in _packaged_entries("titles") if name_key(e.id) not in taken]

    def options(self) -> list[Entry]:
        own = [entry for entry in self._own if entry.is_option]
        return own + _packaged_entries("options")

    @cached_property
    def _own(self) -> list[Entry]:
        paths = (Path(path) for folder in self.folders for path in _files_in(folder))
        return [entry for entry in map(_own_entry, dict.fromkeys(paths)) if entry]


def _answering(name: str, entries: Iterable[Entry]) -> Path | None:
    key = name_key(name)
    return next((entry.path for entry in entries if key in map(name_key, entry.names)), None)


def _files_in(folder: Path) -> list[str]:
    """The files in `folder`, and one level below it, that may be rulesets."""
    if not folder.is_dir():
        message = "this folder of rulesets does not exist"
        raise UnreadableError(Problem("error", "unreadable", message, str(folder)))
    found = []
    for parent, children, names in os.walk(folder, followlinks=True):
        children[:] = [c for c in children if parent == str(folder) and not c.startswith(".")]
        within = os.path.join(parent, "")
        found += [
            within + name
            for name, lower in zip(names, map(str.lower, names), strict=True)
            if lower.endswith(SUFFIXES) and ".test." not in lower and ".schema." not in lower
        ]
    return sorted(found)


def _own_entry(path: Path) -> Entry | None:
    try:
        root = read_document(path).root
    except InputError:
        # It still answers to its file name, so that asking for it shows its mistakes.
        return Entry(path, path.stem, (path.stem,), name=path.stem)
    return _entry(path, root) if isinstance(root, Map) and _is_ruleset(root) else None


def _is_ruleset(root: Map) -> bool:
    named = any(find_key(root, key) for key in ("id", "name", "extends", "portable", "titles"))
    return named and not any(find_key(root, key) for key in ("companies", "company", "given"))


def _entry(path: Path, root: Map) -> Entry:
    aliases = field_of(root, "aliases")
    names = [
        field_of(root, "id") or path.stem,
        field_of(root, "name"),
        *(aliases if isinstance(aliases, list) else ()),
    ]
    texts = tuple(str(name) for name in names if name and isinstance(name, str)) or (path.stem,)
    is_option = bool(field_of(root, "portable") or field_of(root, "titles"))
    return Entry(path, texts[0], texts, is_option, str(field_of(root, "name") or texts[0]))


def _packaged_file(folder: str, name: str) -> Path | None:
    stem = name.strip().lower()
    path = PACKAGED / folder / f"{stem}.yaml"
    return path if re.fullmatch(r"[a-z0-9-]{1,80}", stem) and path.is_file() else None


def _packaged_entries(folder: str) -> list[Entry]:
    paths = sorted(_files_in(PACKAGED / folder), key=lambda path: path.removesuffix(".yaml"))
    return list(map(_packaged_entry, paths))


@cache
def _packaged_entry(file: str) -> Entry:
    """Parses only the file's head, which ends at its first blank line."""
    path = Path(file)
    head = re.split(r"(?m)^(?=id:)", path.read_text(encoding="utf-8"), maxsplit=1)[-1]
    root = parse_document(head.partition("\n\n")[0], path.name).root
    assert isinstance(root, Map)
    return _entry(path, root)
