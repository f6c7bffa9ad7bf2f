"""Where a value came from: the file and line, the work cited, and on what basis."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.text.documents import parse_document
from rules18xx.compiler.text.nodes import Mark
from rules18xx.engine.frozen import frozen

Basis = Literal["stated", "inherited", "rest", "assumed"]


@frozen
class Origin:
    """`work` is the cited source's id or name; `via` the title, preset or option that gave it."""

    file: str
    line: int
    source: str | None = None
    basis: Basis = "stated"
    note: str | None = None
    work: str | None = None
    via: str | None = None

    def to_json(self) -> dict[str, object]:
        return {k: getattr(self, k) for k in ("file", "line", "source", "basis", "note", "via")}


@cache
def known_works() -> dict[str, dict[str, str]]:
    """The works that a ruleset may cite by id: each has `short`, `credit` and perhaps `url`."""
    text = files("rules18xx.rulesets").joinpath("sources.yaml").read_text(encoding="utf-8")
    works: dict[str, dict[str, str]] = coerce(parse_document(text, "sources.yaml").data, {})
    return works


def annotated(base: Origin, mark: Mark, annotation: dict[str, Any]) -> Origin:
    """The origin of what is written at `mark`; what `annotation` leaves out comes from `base`."""
    basis = annotation.get("basis", base.basis)
    origin = Origin(
        mark.source.file, mark.line, base.source, basis, annotation.get("note"), base.work, base.via
    )
    cited = annotation.get("source")
    if cited is None:
        return origin
    parts = cited if isinstance(cited, dict) else {"work": cited}
    name = known_works().get(parts["work"], {}).get("short", parts["work"])
    text = ", ".join(filter(None, (name, parts.get("revision"), parts.get("at"))))
    return replace(origin, source=text, work=parts["work"])
