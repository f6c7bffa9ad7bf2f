"""Finds titles, presets and options by name, among ours and in the user's own folders."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from rules18xx.compiler.catalogue.glance_index import glances_in
from rules18xx.compiler.catalogue.glances import glance, mentioning
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.text.documents import Document, parse_document, read_document
from rules18xx.compiler.text.files import read_text
from rules18xx.compiler.text.nodes import Map, field_of, find_key, name_key
from rules18xx.engine.frozen import frozen

FOLDERS_VARIABLE = "RULES18XX_RULESETS"
SUFFIXES = (".yaml", ".yml", ".json")
PACKAGED = Path(str(files("rules18xx.rulesets"))).resolve()
_HEAD_BYTES = 400
"""Each of our files gives its names within this many bytes; a test holds them to it."""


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
    """Our rulesets, after those in the folders that RULES18XX_RULESETS lists.

    A file is parsed only if a glance at its text shows that it may be the one wanted, so finding
    one title stays quick among thousands.
    """

    def __init__(self) -> None:
        listed = os.environ.get(FOLDERS_VARIABLE, "").split(os.pathsep)
        self.folders = [Path(folder) for folder in listed if folder]
        self._titles: dict[str, Path | None] = {}
        self._entries: dict[str, Entry | None] = {}

    def title(self, name: str) -> Path | None:
        if name not in self._titles:
            self._titles[name] = self._search(name)
        return self._titles[name]

    def preset(self, name: str) -> Path | None:
        return _packaged_file("presets", name)

    def titles(self) -> list[Entry]:
        own = [entry for entry in self._own() if not entry.is_option]
        taken = {name_key(entry.id) for entry in own}
        return own + [e for e in _packaged_entries("titles") if name_key(e.id) not in taken]

    def options(self) -> list[Entry]:
        own = [entry for entry in self._own("portable", "titles") if entry.is_option]
        return own + _packaged_entries("options")

    def _search(self, name: str) -> Path | None:
        key = name_key(name)
        own = _answering(key, (entry for entry in self._own(key) if not entry.is_option))
        # An id is its file's name, so the usual request reads no other file of ours.
        return own or _packaged_file("titles", name) or _answering(key, _packaged_mentioning(name))

    def _own(self, *keys: str) -> Iterator[Entry]:
        """The user's rulesets; with `keys`, those that may have one of them as a name or key."""
        for path in mentioning(self._glances, keys) if keys else self._glances:
            if path not in self._entries:
                self._entries[path] = _own_entry(Path(path))
            if entry := self._entries[path]:
                yield entry

    @cached_property
    def _glances(self) -> dict[str, str | None]:
        by_folder = (glances_in(folder, _files_in(folder)) for folder in self.folders)
        return {path: seen for glances in by_folder for path, seen in glances.items()}


def _answering(key: str, entries: Iterable[Entry]) -> Path | None:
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


@cache
def _packaged_glances(folder: str) -> dict[str, str | None]:
    paths = sorted(_files_in(PACKAGED / folder), key=lambda path: path.removesuffix(".yaml"))
    return {path: glance(path, _HEAD_BYTES) for path in paths}


def _packaged_mentioning(name: str) -> Iterator[Entry]:
    """First the titles whose id is a word of the name, as in "Shikoku 1889"; no name is shared."""
    likely = (_packaged_file("titles", word) for word in name.split())
    yield from (_packaged_entry(str(path)) for path in likely if path)
    yield from map(_packaged_entry, mentioning(_packaged_glances("titles"), [name_key(name)]))


def _packaged_entries(folder: str) -> list[Entry]:
    return list(map(_packaged_entry, _packaged_glances(folder)))


@cache
def _packaged_entry(file: str) -> Entry:
    """Parses only the file's head, which ends at its first blank line."""
    path = Path(file)
    head = re.split(r"(?m)^(?=id:)", path.read_text(encoding="utf-8"), maxsplit=1)[-1]
    root = parse_document(head.partition("\n\n")[0], path.name).root
    assert isinstance(root, Map)
    return _entry(path, root)
