"""Finds titles, presets and options by name, among ours and in the user's own folders."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from rules18xx.compiler.documents import Document, parse_document, read_document
from rules18xx.compiler.files import read_text
from rules18xx.compiler.nodes import Map, find_key
from rules18xx.compiler.problems import InputError, Problem, UnreadableError

FOLDERS_VARIABLE = "RULES18XX_RULESETS"
SUFFIXES = (".yaml", ".yml", ".json")
PACKAGED = Path(str(files("rules18xx.rulesets"))).resolve()


def name_key(name: str) -> str:
    """A name without its case, accents, spaces and punctuation; `+` and `?` are kept."""
    return re.sub(r"[^\w+?]|_", "", unicodedata.normalize("NFKD", name).casefold())


def is_packaged(path: Path) -> bool:
    return Path(os.path.abspath(path)).is_relative_to(PACKAGED)


def open_ruleset(path: Path) -> Document:
    return _open_packaged(Path(os.path.abspath(path))) if is_packaged(path) else read_document(path)


@cache
def _open_packaged(path: Path) -> Document:
    return parse_document(read_text(path), path.relative_to(PACKAGED.parent).as_posix())


@dataclass(frozen=True, slots=True)
class Entry:
    """A ruleset file and the names that it answers to."""

    path: Path
    id: str
    names: tuple[str, ...]
    is_option: bool = False


class Catalogue:
    """Our rulesets, after those in the folders that RULES18XX_RULESETS lists."""

    def __init__(self) -> None:
        listed = os.environ.get(FOLDERS_VARIABLE, "").split(os.pathsep)
        self.folders = [Path(folder) for folder in listed if folder]
        self.skipped: list[Problem] = []

    def title(self, name: str) -> Path | None:
        key = name_key(name)
        for entry in self._own:
            if not entry.is_option and key in map(name_key, entry.names):
                return entry.path
        # An id is its file's name, so the usual request reads no other file.
        return _packaged_file("titles", name) or _packaged_names().get(key)

    def preset(self, name: str) -> Path | None:
        return _packaged_file("presets", name)

    def titles(self) -> list[Entry]:
        own = [entry for entry in self._own if not entry.is_option]
        taken = {name_key(entry.id) for entry in own}
        return own + [e for e in _packaged_entries("titles") if name_key(e.id) not in taken]

    def options(self) -> list[Entry]:
        return [entry for entry in self._own if entry.is_option] + _packaged_entries("options")

    @cached_property
    def _own(self) -> list[Entry]:
        return [entry for folder in self.folders for entry in self._scan(folder)]

    def _scan(self, folder: Path) -> Iterator[Entry]:
        if not folder.is_dir():
            message = "this folder of rulesets does not exist"
            raise UnreadableError(Problem("error", "unreadable", message, str(folder)))
        for path in sorted([*folder.glob("*"), *folder.glob("[!.]*/*")]):
            name = path.name.lower()
            if not name.endswith(SUFFIXES) or ".test." in name or ".schema." in name:
                continue
            try:
                root = read_document(path).root
            except InputError as error:
                # It still answers to its file name, so that asking for it shows its mistakes.
                self.skipped += error.problems
                yield Entry(path, path.stem, (path.stem,))
                continue
            if isinstance(root, Map) and _is_ruleset(root):
                yield _entry(path, root)


def _is_ruleset(root: Map) -> bool:
    named = any(find_key(root, key) for key in ("id", "name", "extends", "portable", "titles"))
    return named and not any(find_key(root, key) for key in ("companies", "company", "given"))


def _entry(path: Path, root: Map) -> Entry:
    def field(key: str) -> object:
        return root.get(find_key(root, key) or key)

    aliases = field("aliases")
    names = [
        field("id") or path.stem,
        field("name"),
        *(aliases if isinstance(aliases, list) else ()),
    ]
    texts = tuple(str(name) for name in names if name and isinstance(name, str)) or (path.stem,)
    return Entry(path, texts[0], texts, bool(field("portable") or field("titles")))


def _packaged_file(folder: str, name: str) -> Path | None:
    stem = name.strip().lower()
    path = PACKAGED / folder / f"{stem}.yaml"
    return path if re.fullmatch(r"[a-z0-9-]{1,80}", stem) and path.is_file() else None


@cache
def _packaged_entries(folder: str) -> list[Entry]:
    """Reads only each file's head, which ends at its first blank line."""
    entries = []
    for path in sorted((PACKAGED / folder).glob("*.yaml"), key=lambda path: path.stem):
        head = re.split(r"(?m)^(?=id:)", path.read_text(encoding="utf-8"), maxsplit=1)[-1]
        root = parse_document(head.partition("\n\n")[0], path.name).root
        assert isinstance(root, Map)
        entries.append(_entry(path, root))
    return entries


@cache
def _packaged_names() -> dict[str, Path]:
    return {name_key(name): e.path for e in _packaged_entries("titles") for name in e.names}
