"""Lays one written value over another: mappings merge by key, and all else replaces."""

from dataclasses import dataclass

from rules18xx.compiler.nodes import Map, Node, Seq, Text, find_key, fold
from rules18xx.compiler.origins import Origin, annotated
from rules18xx.compiler.problems import quoted, suggest
from rules18xx.compiler.statements import Reader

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
            self._forget(path)
            return new if isinstance(new, Text) else self._list(new, path)
        notes, fields = self.reader.annotation(new)
        if notes and list(map(fold, fields)) == ["value"]:
            (value,) = fields.values()
            result = self.patch(None if notes.get("replace") else base, value, path)
        elif notes and not fields and base is not None and not notes.get("replace"):
            result = base
        else:
            if not isinstance(base, Map) or notes.get("replace") or _kind_changes(base, fields):
                self._forget(path)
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
        keys = {written: find_key(base, written) or written for written in fields}
        # A key keeps its place and spelling, but is located where it was last written.
        moved = {key: _at(key, written) for written, key in keys.items() if key is not written}
        result = Map((moved.get(key, key), value) for key, value in base.items())
        result.mark = fields.mark
        for written, value in fields.items():
            key = keys[written]
            if isinstance(value, Map) and self.reader.annotation(value)[0].get("delete"):
                self._forget((*path, str(key)))
                if result.pop(key, None) is None:
                    message = f"there is no {quoted(key)} to delete"
                    problem = value.mark.problem("unknown-key", message, suggest(key, base))
                    self.reader.problems.append(problem)
            else:
                result[key] = self.patch(base.get(key), value, (*path, str(key)))
        return result

    def _forget(self, path: _Path) -> None:
        for part in [part for part in self.parts if part[: len(path)] == path]:
            del self.parts[part]


def _at(key: str, written: str) -> str:
    if not isinstance(written, Text):
        return key
    text = Text(key)
    text.mark, text.plain = written.mark, written.plain
    return text


def _kind_changes(base: Map, fields: Map) -> bool:
    old, new = find_key(base, "kind"), find_key(fields, "kind")
    return old is not None and new is not None and fold(base[old]) != fold(fields[new])
