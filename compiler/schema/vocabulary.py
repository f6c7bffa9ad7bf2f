"""The vocabulary: one schema entry for each rule key, holding its question and its values."""

from functools import cache

from rules18xx.compiler.schema.forms import Schema, load_schema, schema_files
from rules18xx.engine.frozen import frozen

TOPICS = {
    "order": "Operating order",
    "routes": "Routes",
    "setup": "Set-up",
    "stock": "Stock rounds",
    "companies": "Companies",
    "track": "Track",
    "stations": "Stations",
    "dividends": "Dividends",
    "trains": "Trains",
    "privates": "Private companies",
    "mergers": "Mergers",
    "end": "End of the game",
    "secrecy": "Secrecy",
    "components": "Components",
}


@frozen
class Term:
    """`weight` (1-10) is the cost of misplaying the rule; `section` its place in the list."""

    key: str
    question: str
    topic: str
    weight: int
    section: str | None
    schema: Schema


@cache
def vocabulary() -> dict[str, Term]:
    """Every rule key, by topic."""
    terms = [
        Term(
            key,
            entry["title"],
            entry.get("x-topic", file["x-topic"]),
            entry.get("x-weight", 1),
            entry.get("x-list"),
            entry,
        )
        for file in map(load_schema, schema_files("rules"))
        for key, entry in file["properties"].items()
    ]
    topics = list(TOPICS)
    return {term.key: term for term in sorted(terms, key=lambda term: topics.index(term.topic))}
