"""Writes docs/rules.md from the schemas. Run it after changing one: python docs/make_rules.py"""

from collections.abc import Iterator
from pathlib import Path

from rules18xx.compiler.schema.forms import Schema, alternatives, as_written, types_of
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.reports.rendering import markdown_text

PAGE = Path(__file__).with_name("rules.md")

_HEAD = """# Rule reference

Every rule key, generated from `schemas/rules/` by `docs/make_rules.py`. In a sentence, `{value}`
stands for the value. [rulesets.md](rulesets.md) tells how to write, patch and cite them.
"""
_TYPES = {"integer": "number", "string": "text", "array": "list", "object": "mapping"}


def page() -> str:
    lines = [_HEAD]
    for topic, name in TOPICS.items():
        lines.append(f"## {name}\n")
        for term in (term for term in vocabulary().values() if term.topic == topic):
            section = f" (Rules Difference List, {term.section})" if term.section else ""
            lines += [f"### {term.key}\n", f"{markdown_text(term.question)}{section}\n"]
            lines += ["| Field | Value | Meaning |", "|---|---|---|"]
            lines += [*dict.fromkeys(_rows(term.schema, "")), ""]
    return "\n".join(lines)


def _rows(schema: Schema, path: str) -> Iterator[str]:
    field = f"`{path.lstrip('.')}`" if path else ""
    for form in alternatives(schema):
        meaning = form.get("description") or form.get("x-sentence") or schema.get("x-sentence")
        meaning = markdown_text(meaning or (schema.get("title", "") if path else ""))
        if "const" in form:
            usual = " (default)" if schema.get("default", ()) == form["const"] else ""
            value = as_written(form["const"])
            yield f"| {field} | `{value}`{usual} | {meaning} |"
            continue
        kind = " or ".join(_TYPES.get(name, name) for name in types_of(form)) or "any"
        if meaning or "properties" not in form:
            yield f"| {field} | {kind} | {meaning} |"
        for name, inner in form.get("properties", {}).items():
            yield from _rows(inner, f"{path}.{name}")
        for keyword, step in (("additionalProperties", ".ID"), ("items", "[]")):
            inner = form.get(keyword)
            if isinstance(inner, dict) and inner.keys() & {"properties", "oneOf", "anyOf", "enum"}:
                yield from _rows(inner, path + step)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
