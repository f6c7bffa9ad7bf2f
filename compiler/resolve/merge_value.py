"""Lays one written value over another: mappings merge by key, and all else replaces."""

from dataclasses import dataclass

from rules18xx.compiler.problems import quoted, suggest
from rules18xx.compiler.resolve.statements import Reader
from rules18xx.compiler.ruleset.origins import Origin, annotated
from rules18xx.compiler.text.nodes import Map, Node, Seq, Text, find_key, fold, text_at

_Path = tuple[str | int, ...]
Parts = dict[_Path, Origin]


@dataclass(slots=True)
class Patcher:
    """Patches without changing its inputs, and notes in `parts` the pieces that cite a source."""

    reader: Reader
    origin: Origin
    parts: Parts

    def patch(self, base: Node | None, new: Node, path: _Path = ()) -> Node:
        if not isinstance(new, Map):
            self._forget(base, path)
            return new if isinstance(new, Text) else self._list(new, path)
        notes, fields = self.reader.annotation(new)
        if notes and list(map(fold, fields)) == ["value"]:
            (value,) = fields.values()
            if notes.get("replace"):
                self._forget(base, path)
                base = None
            result = self.patch(base, value, path)
        elif notes and not fields and base is not None and not notes.get("replace"):
            result = base
        else:
            if not isinstance(base, Map) or notes.get("replace") or _kind_changes(base, fields):
                self._forget(base, path)
                base = Map()
            result = self._mapping(base, fields, path)
        if notes.keys() & {"source", "note", "basis"}:
            self.parts[path] = annotated(self.origin, new.mark, notes)
        return result

    def _list(self, new: Seq, path: _Path) -> Seq:
        result = Seq(
            item if isinstance(item, Text) else self.patch(None, item, (*path, index))
            for index, item in enumerate(new)
        )
        result.mark = new.mark
        return result

    def _mapping(self, base: Map, fields: Map, path: _Path) -> Map:
        spellings = {fold(key): key for key in base}
        keys = {written: spellings.get(fold(written), written) for written in fields}
        # A key keeps its place and spelling, but is located where it was last written.
        moved = {key: _at(key, written) for written, key in keys.items() if key is not written}
        result = Map((moved.get(key, key), value) for key, value in base.items())
        result.mark = fields.mark
        for written, value in fields.items():
            key = keys[written]
            if isinstance(value, Map) and self.reader.annotation(value)[0].get("delete"):
                self._forget(base.get(key), (*path, str(key)))
                if result.pop(key, None) is None:
                    message = f"there is no {quoted(key)} to delete"
                    problem = value.mark.problem("unknown-key", message, suggest(key, base))
                    self.reader.problems.append(problem)
            else:
                result[key] = self.patch(base.get(key), value, (*path, str(key)))
        return result

    def _forget(self, old: Node | None, path: _Path) -> None:
        """Drops the sources of a value that is replaced, and of everything inside it."""
        if old is None or not self.parts:
            return
        self.parts.pop(path, None)
        if not isinstance(old, Text):
            for step, inner in old.items() if isinstance(old, Map) else enumerate(old):
                self._forget(inner, (*path, step))


def _at(key: str, written: str) -> str:
    return text_at(key, written.mark, written.plain) if isinstance(written, Text) else key


def _kind_changes(base: Map, fields: Map) -> bool:
    old, new = find_key(base, "kind"), find_key(fields, "kind")
    return old is not None and new is not None and fold(base[old]) != fold(fields[new])
