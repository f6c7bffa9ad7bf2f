"""Reads an operating round from a document, and writes one back as plain data."""

from collections.abc import Sequence
from dataclasses import asdict, field
from pathlib import PurePath
from typing import Any

from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import load_schema
from rules18xx.compiler.schema.validation import validated
from rules18xx.compiler.text.documents import Document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.order import Company, MissingFactError, Move, Place, Round


@frozen
class RoundCase:
    id: str
    round: Round
    document: Document = field(repr=False)
    title: str | None = None
    name: str | None = None
    summary: str | None = None
    market: Sequence[Sequence[int | None]] = ()
    warnings: tuple[Problem, ...] = ()

    def places(self, ruleset: Ruleset) -> tuple[Place, ...]:
        """The round in order under this ruleset. Raises InputError if it cannot be ordered."""
        try:
            return tuple(build_order(ruleset).order(self.round))
        except RuleError as error:
            raise self._refusal(error) from None

    def _refusal(self, error: RuleError) -> InputError:
        """The engine's refusal to order this round, placed at the company that it is about."""
        ids = [company.id for company in self.round.companies]
        if isinstance(error, MissingFactError):
            path = ("companies", ids.index(error.company)) if error.company in ids else ()
            return InputError(self.document.problem(path, "missing-fact", error.reason))
        return InputError(self.document.problem(["companies"], error.rule, error.reason))


def read_round(document: Document, trusted: bool = False) -> RoundCase:
    """A `trusted` document is one of our own, which the tests validate instead."""
    schema = load_schema("round.schema.json")
    data = coerce(document.data, schema) if trusted else validated(document, schema)
    ids: dict[str, str] = {}
    problems = []
    for index, company in enumerate(data["companies"]):
        if company["id"].casefold() in ids:
            message = f"{quoted(company['id'])} is in the round twice"
            problems.append(document.problem(["companies", index, "id"], "duplicate-id", message))
        ids[company["id"].casefold()] = company["id"]
    if problems:
        raise InputError(problems)

    moves, warnings = [], []
    for index, move in enumerate(data["moves"]):
        named = {key: ids.get(move[key].casefold()) for key in ("after", "company")}
        if stray := next((key for key, id_ in named.items() if id_ is None), None):
            # Recorded rounds hold moves of companies that joined in mid-round.
            message = f"{quoted(move[stray])} is not in the round, so this move is ignored"
            advice = suggest(move[stray], ids.values())
            path = ("moves", index, stray)
            warnings.append(document.problem(path, "unknown-company", message, advice, "warning"))
        else:
            moves.append(Move(**move | named))
    companies = (Company(**c | {"kind": c["kind"].lower()}) for c in data["companies"])
    round_ = Round(tuple(companies), tuple(moves), data.get("operating_round"))
    id_ = data.get("id") or PurePath(document.file).stem
    given = {key: data[key] for key in ("title", "name", "summary", "market") if key in data}
    return RoundCase(id_, round_, document, **given, warnings=tuple(warnings))


def round_data(round_: Round, id_: str) -> dict[str, Any]:
    """The round in the format that `read_round` reads."""

    def facts(item: Company | Move) -> dict[str, Any]:
        return {k: v for k, v in asdict(item).items() if v is not None and v is not False}

    number = {"operating_round": round_.operating_round} if round_.operating_round else {}
    companies, moves = list(map(facts, round_.companies)), list(map(facts, round_.moves))
    return {"id": id_, **number, "companies": companies, "moves": moves}
