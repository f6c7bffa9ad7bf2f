"""Every file of the site, by its path. Links are relative, so it works from a folder or a host."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any

from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import TOPICS, Term, vocabulary
from rules18xx.reports.rendering import render
from rules18xx.reports.rules.citations import cited_works
from rules18xx.reports.site.content import Content
from rules18xx.reports.site.picker import picker_script
from rules18xx.reports.site.search import everyday_script, search_script
from rules18xx.reports.site.variants import variants

_SECTIONS = {
    "index": "The 18xx family",
    "rules": "Rules",
    "families": "Family map",
    "compare": "Compare titles",
}


def site_files(
    rulesets: Sequence[Ruleset], resolver: Callable[[Ruleset], Resolver] | None = None
) -> dict[str, str]:
    """With a `resolver`, the picker offers the titles' modes and options."""
    content = Content(rulesets)
    varied = [list(variants(r, resolver(r))) if resolver else [] for r in content.rulesets]
    shared = {"content": content, "terms": vocabulary(), "topics": _terms_by_topic()}
    found = {
        "assets/site.css": _static("page.css") + _static("site/site.css"),
        "assets/site.js": _static("site/site.js"),
        "assets/picker.js": _static("site/picker.js"),
        "assets/catalogue.js": picker_script(content, varied),
        "assets/search.js": _static("site/search.js"),
        "assets/everyday.js": everyday_script(),
        "assets/answers.js": search_script(content),
    }

    def add(path: str, template: str, heading: str, **values: Any) -> None:
        root = "../" * path.count("/")
        found[path] = render(
            f"site/{template}.html.j2", heading=heading, root=root, **shared, **values
        )

    for name, heading in _SECTIONS.items():
        add(f"{name}.html", name, heading, works=cited_works(content.rulesets))
    for place, title in enumerate(content.titles):
        works, kin = cited_works([title.ruleset]), content.nearest(place)
        add(f"titles/{title.slug}.html", "title", title.name, title=title, kin=kin, works=works)
    for key, term in vocabulary().items():
        add(f"rules/{key}.html", "rule", term.question, term=term)
    return found


def _terms_by_topic() -> dict[str, list[Term]]:
    """Each topic's rules, the costliest to misplay first."""
    terms = sorted(vocabulary().values(), key=lambda term: -term.weight)
    topics = {topic: [term for term in terms if term.topic == topic] for topic in TOPICS}
    return {topic: found for topic, found in topics.items() if found}


def _static(name: str) -> str:
    return files("rules18xx.reports").joinpath(f"templates/{name}").read_text(encoding="utf-8")
