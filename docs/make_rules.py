"""Writes docs/rules.md from the schemas. Run it after changing one: python docs/make_rules.py"""

import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rules18xx.compiler.schema.forms import Schema, alternatives, as_written, types_of
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.reports.rendering import markdown_text

PAGE = Path(__file__).with_name("rules.md")

_HEAD = """# Rule reference

Every rule key, generated from `schemas/rules/` by `docs/make_rules.py`. In a sentence, `{value}`
stands for the value. [rulesets.md](rulesets.md) tells how to write, patch and cite them.

The last column is found by watching the builders read the playable titles.

| Runs | Meaning |
|---|---|
| yes | A game can be played with this value. `check` warns if a game gives it nothing to act on |
| ordinary | It runs, and is what a game is played on if its ruleset is silent |
| summary | Worked out from a game's other rules. Your own value changes those, or is warned of |
| people | It binds the people at the table, not the engine |
| no | It can be compared but not played, unless an exact rule spells it out |
"""
_TYPES = {"integer": "number", "string": "text", "array": "list", "object": "mapping"}


def page() -> str:
    lines = [_HEAD]
    survey = runpy.run_path(str(PAGE.with_name("what_runs.py")))["Survey"]()
    for topic, name in TOPICS.items():
        lines.append(f"## {name}\n")
        for term in (term for term in vocabulary().values() if term.topic == topic):
            section = f" (Rules Difference List, {term.section})" if term.section else ""
            lines += [f"### {term.key}\n", f"{markdown_text(term.question)}{section}\n"]
            lines += ["| Field | Value | Meaning | Runs |", "|---|---|---|---|"]
            lines += [*dict.fromkeys(_rows(term.schema, "", survey, None)), ""]
    return "\n".join(lines)


def _verdict(schema: Schema, form: Schema, survey: Any, above: str | None) -> str:
    """`above` is the verdict that holds for every part of the value that this is in, if any."""
    marks = {*schema, *form}
    if "x-table-talk" in marks or "x-derived" in marks:
        return "people" if "x-table-talk" in marks else "summary"
    if not (above or survey.runs(schema, form)) or above == "no":
        return "no"
    usual = "const" in form and repr(schema.get("x-ordinary")) == repr(form["const"])
    return "ordinary" if usual else above or "yes"


def _rows(schema: Schema, path: str, survey: Any, above: str | None) -> Iterator[str]:
    field = f"`{path.lstrip('.')}`" if path else ""
    for form in alternatives(schema):
        meaning = form.get("description") or form.get("x-sentence") or schema.get("x-sentence")
        meaning = markdown_text(meaning or (schema.get("title", "") if path else ""))
        runs = _verdict(schema, form, survey, above)
        within = runs if runs != "yes" or above or survey.is_read_whole(form) else None
        if "const" in form:
            usual = " (default)" if schema.get("default", ()) == form["const"] else ""
            value = as_written(form["const"])
            yield f"| {field} | `{value}`{usual} | {meaning} | {runs} |"
            continue
        kind = " or ".join(_TYPES.get(name, name) for name in types_of(form)) or "any"
        if meaning or "properties" not in form:
            yield f"| {field} | {kind} | {meaning} | {runs} |"
        for name, inner in form.get("properties", {}).items():
            yield from _rows(inner, f"{path}.{name}", survey, within)
        for keyword, step in (("additionalProperties", ".ID"), ("items", "[]")):
            inner = form.get(keyword)
            if isinstance(inner, dict) and inner.keys() & {"properties", "oneOf", "anyOf", "enum"}:
                yield from _rows(inner, path + step, survey, within)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
