"""The Jinja environments. Users' text is escaped for HTML and for Markdown alike."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from rules18xx.compiler.problems import printable
from rules18xx.compiler.schema.vocabulary import TOPICS
from rules18xx.engine.words import joined

if TYPE_CHECKING:
    from jinja2 import Environment


class _Raw(str):
    """Markdown that a template wrote itself, such as a macro's output."""


def render(template: str, **values: Any) -> str:
    """Fills a template of reports/templates, named `*.html.j2` or `*.md.j2`."""
    return printable(
        _environment(template.endswith(".md.j2")).get_template(template).render(values)
    )


def markdown_text(value: object) -> str:
    """`value` as one line that Markdown shows literally."""
    if isinstance(value, _Raw):
        return value
    text = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(value))
    text = re.sub(r"([\\`*_\[\]|~$])", r"\\\1", text)
    text = re.sub(r"^([#+-])|(?<=^\d)([.)] )", r"\\\1\2", text)
    return re.sub(r"&(?=#?\w+;)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")


@cache
def _environment(markdown: bool) -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("rules18xx.reports"),
        autoescape=not markdown,
        finalize=markdown_text if markdown else None,
        undefined=StrictUndefined,
        # Most templates are rendered once, so folding constants costs more than it saves.
        optimized=False,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"joined": joined, "raw": _Raw}
    environment.globals["TOPICS"] = TOPICS
    return environment
