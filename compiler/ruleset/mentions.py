"""The names in a ruleset: the rules that define them (`x-defines`) and use them (`x-names`)."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from rules18xx.compiler.ruleset.ordinary import Path
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.forms import Schema, alternatives, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary

STAND_INS = {("corporation", "tied"), ("corporation", "owner")}
"""The words with which a power names a company that is known only in play."""

Renamer = Callable[[Path, str, str], str]
"""Is told where a name is used, the sort of thing that it names, and the name."""


def defined_names(rules: Mapping[str, Rule]) -> dict[str, tuple[str, ...]]:
    """The names of each sort of thing. A sort is absent if the rule that defines it is unknown."""
    names: dict[str, tuple[str, ...]] = {}
    for sort, key, field in _definers():
        for value in rules[key].values if key in rules else ():
            found = value.get(field) if field and isinstance(value, dict) else value
            if isinstance(found, dict):
                names[sort] = tuple(dict.fromkeys((*names.get(sort, ()), *found)))
    return names


def defines_names(key: str) -> bool:
    return any(key == definer for _, definer, _ in _definers())


def renamed(key: str, value: Any, rename: Renamer) -> Any:
    """A rule's value, with each name that it uses passed through `rename`."""
    return _renamed(value, vocabulary()[key].schema, (key,), None, rename) if _uses(key) else value


def mentions(key: str, value: Any) -> Iterator[tuple[Path, str, str]]:
    """Each name that a rule's value uses, with its place and its sort."""
    found = []

    def note(path: Path, sort: str, name: str) -> str:
        found.append((path, sort, name))
        return name

    renamed(key, value, note)
    return iter(found)


def _renamed(value: Any, schema: Schema, path: Path, sort: str | None, rename: Renamer) -> Any:
    if not isinstance(value, str | list | dict) or not (value and schema):
        return value
    form = form_of(schema, value) or {}
    sort = form.get("x-names", schema.get("x-names", sort))
    if isinstance(value, str):
        return rename(path, sort, value) if sort and "const" not in form else value
    if isinstance(value, list):
        return [
            _renamed(item, child_schema(form, index), (*path, index), sort, rename)
            for index, item in enumerate(value)
        ]
    keys, fields = form.get("x-key-names", schema.get("x-key-names")), form.get("properties", ())
    return {
        rename((*path, name), keys, name) if keys and name not in fields else name: _renamed(
            part, child_schema(form, name), (*path, name), None, rename
        )
        for name, part in value.items()
    }


@cache
def _definers() -> list[tuple[str, str, str | None]]:
    """Each sort of thing, with the key and the field whose entries are the things."""
    found: list[tuple[str, str, str | None]] = []
    for key, term in vocabulary().items():
        places: list[tuple[str | None, Schema]] = [(None, term.schema)]
        for form in alternatives(term.schema):
            places += form.get("properties", {}).items()
        found += [(each["x-defines"], key, field) for field, each in places if "x-defines" in each]
    return found


@cache
def _uses(key: str) -> bool:
    def within(node: Any) -> bool:
        if isinstance(node, dict):
            return "x-names" in node or "x-key-names" in node or any(map(within, node.values()))
        return isinstance(node, list) and any(map(within, node))

    return within(vocabulary()[key].schema)
