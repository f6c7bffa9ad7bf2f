"""The folder that is served: what is in it, and the only way to write there."""

import hashlib
import json
import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from rules18xx.compiler.catalogue.catalogue import PACKAGED, SUFFIXES, Catalogue
from rules18xx.compiler.catalogue.spec import with_paths
from rules18xx.compiler.checks.file_kinds import sort_of
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, printable, quoted, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import read_document
from rules18xx.compiler.text.nodes import find_key
from rules18xx.compiler.text.paths import FENCE
from rules18xx.writing import write_file, write_stream

MANIFEST = ".rules18xx-table.json"
"""The digest of each file as it was written here. No other file is ever replaced."""


class Stamp(NamedTuple):
    """What changes when a file does."""

    name: str
    modified: int
    size: int


class Folder:
    """Names are relative to `root`, with forward slashes."""

    def __init__(self, root: str | os.PathLike[str]) -> None:
        self.root = Path(root).resolve()
        if not self.root.is_dir():
            raise usage_error("there is no such folder", file=os.fspath(root))
        named = (folder.resolve() for folder in Catalogue().folders)
        self._readable = (self.root, PACKAGED, *named)
        self._writing = threading.Lock()
        self._load = lru_cache(maxsize=32)(lambda spec, players, _: load(spec, players))
        self._sort = lru_cache(maxsize=4096)(self._sort_of)

    def fence(self) -> None:
        """Keeps this thread from reading any file but those here and in the catalogue."""
        FENCE.set(self._readable)

    def path(self, name: str) -> Path:
        """Raises InputError unless the name, with its links followed, is inside the folder."""
        path = self.root / name
        if not (name.isprintable() and Path(os.path.realpath(path)).is_relative_to(self.root)):
            raise usage_error(f"{quoted(name)} is outside the folder that is being served")
        return path

    def spec(self, written: str) -> str:
        """A SPEC from a page, with its files found here."""
        if not written.strip():
            raise usage_error("name a title or a file")
        return with_paths(written, lambda name: str(self.path(name)))

    def shown(self, text: object) -> str:
        """A SPEC or a message, with paths that start from here."""
        return str(text).replace(os.path.join(self.root, ""), "")

    def ruleset(self, written: str, players: int | None = None) -> Ruleset:
        return self._load(self.spec(written), players, self.rules_stamp(written))

    def stamp(self, name: str) -> Stamp | None:
        try:
            found = self.path(name).stat()
        except (OSError, InputError):
            return None
        return Stamp(name, found.st_mtime_ns, found.st_size) if S_ISREG(found.st_mode) else None

    def rules_stamp(self, spec: str = "") -> int:
        """Changes with any file that a ruleset may be made of."""
        names = list(self._names(".yaml", ".yml"))
        names += [part for part in spec.split("+") if part.lower().endswith(".json")]
        return hash(tuple(map(self.stamp, names)))

    def files(self, sort: str) -> list[Stamp]:
        """Each `ruleset`, `option` or `game`, the latest first."""
        stamps = filter(None, map(self.stamp, self._names(*SUFFIXES, ".json.gz")))
        found = [stamp for stamp in stamps if self._sort(stamp) == sort]
        return sorted(found, key=lambda stamp: -stamp.modified)

    def _names(self, *suffixes: str) -> Iterator[str]:
        """The files here and one level down. Some may be links that lead outside."""
        for parent, children, names in os.walk(self.root):
            within = Path(parent).relative_to(self.root)
            children[:] = [child for child in children if child[0] != "." and not within.parts]
            for name in sorted(names):
                if name.lower().endswith(suffixes) and name[0] != ".":
                    yield (within / name).as_posix()

    def _sort_of(self, stamp: Stamp) -> str:
        path = self.path(stamp.name)
        sort = sort_of(str(path))
        with suppress(InputError):
            data = read_document(path).data if sort == "ruleset" else None
            if isinstance(data, dict) and (find_key(data, "portable") or find_key(data, "titles")):
                return "option"
        return sort

    def unused_name(self, wanted: str, suffix: str) -> str:
        stem = file_stem(wanted) or "game"
        names = (f"{stem}-{number}{suffix}" for number in range(1, 1_000_000))
        return next(name for name in names if not os.path.lexists(self.root / name))

    def wrote(self, name: str) -> bool:
        """Whether the file is just as it was written here."""
        path = self.path(name)
        known = self._manifest().get(name)
        is_plain = path.is_file() and not path.is_symlink()
        return is_plain and isinstance(known, list) and _digest(path.read_bytes()) in known

    def write(self, name: str, text: str, *, new: bool = False) -> None:
        """Writes a `new` file, or else may also replace one that it `wrote`."""
        with self._writing:
            path, data = self.path(name), printable(text).encode()
            digests = [_digest(data)]
            if os.path.lexists(path):
                if new or not self.wrote(name):
                    why = "already exists" if new else "was written or edited by something else"
                    raise usage_error(f"{name} {why}, so it is left alone", "choose another name")
                # Both are listed first, so that the file is ours whenever the server is stopped.
                digests.append(_digest(path.read_bytes()))
            listed = json.dumps(self._manifest() | {name: digests})
            write_file(self._manifest_path(), listed)
            write_stream(path, BytesIO(data))

    def _manifest_path(self) -> Path:
        if (self.root / MANIFEST).is_symlink():
            raise usage_error(f"{MANIFEST} is a link, so nothing can be saved here", "remove it")
        return self.root / MANIFEST

    def _manifest(self) -> dict[str, object]:
        with suppress(OSError, ValueError, InputError):
            if isinstance(listed := json.loads(self._manifest_path().read_bytes()), dict):
                return listed
        return {}


def file_stem(wanted: str) -> str:
    """A name that is safe for a file on any system, and in a SPEC."""
    bare = re.sub(r"\.(ya?ml|json|gz)\b", "", wanted.lower())
    return re.sub(r"[\W_]+", "-", bare)[:60].strip("-")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
