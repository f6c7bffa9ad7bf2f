"""Searches for the smallest operating round that two rulesets order differently."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from rules18xx.compiler.build.order import KEY, build_order
from rules18xx.compiler.cases.rounds import read_round, round_data
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.order import Company, Move, OrderPolicy, Place, Round
from rules18xx.reports.exhibits.rounds import round_exhibit, sample_rounds
from rules18xx.reports.witnesses.witness import Witness, shrunk

_TRIES = 300
_MARKET = ((70, 80, 90, 100, 110), (60, 70, 80, 90, 100), (50, 60, 70, 80, 90), (40, 60, 65, 70))
_OPTIONAL_FACTS = ("par", "number", "formed", "seat", "order_slot", "shares_in_player_hands")


def find_round(key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]) -> Witness | None:
    """A round with no open tie, whose order differs. One key holds the whole policy."""
    if key != KEY or one.get(KEY) is None or other.get(KEY) is None:
        return None
    pair = build_order(one), build_order(other)
    if pair[0].refines(pair[1]) or pair[1].refines(pair[0]):
        return None
    everyone = [build_order(ruleset) for ruleset in shown if ruleset.get(KEY)]

    def holds(round_: Round) -> bool:
        first, second = (_settled_order(policy, round_) for policy in pair)
        return first is not None and second is not None and first != second

    curated = [case.round for case in sample_rounds()]
    majors_only = [r for r in curated if all(c.kind == "major" for c in r.companies)]
    found = next(filter(holds, chain(majors_only, curated, _generated(pair))), None)
    if found is None:
        return None
    smallest = shrunk(found, _smaller, holds)
    able = [policy for policy in everyone if _can_order(policy, smallest)]
    smallest = shrunk(smallest, _barer, lambda r: all(_can_order(p, r) for p in able) and holds(r))
    case = round_data(smallest, "order-witness") | {"market": [list(row) for row in _MARKET]}
    exhibit = round_exhibit(read_round(data_document(case, "witness"), trusted=True), shown)
    when = "The first operating round." if smallest.operating_round == 1 else "A later round."
    kinds = [f"{c.id} is a {c.kind} company." for c in smallest.companies if c.kind != "major"]
    moves = [f"After {m.after} runs, {m.company} stands at {m.price}." for m in smallest.moves]
    exhibit = replace(exhibit, summary=" ".join([when, *kinds, *moves]))
    return Witness("round", case, (one.spec, other.spec), exhibit)


def _places(policy: OrderPolicy, round_: Round) -> list[Place] | None:
    try:
        return policy.order(round_)
    except RuleError:
        return None


def _settled_order(policy: OrderPolicy, round_: Round) -> list[str] | None:
    places = _places(policy, round_)
    if places is None or any(place.open_tie for place in places):
        return None
    return [place.company for place in places]


def _can_order(policy: OrderPolicy, round_: Round) -> bool:
    return _places(policy, round_) is not None


def _generated(policies: Sequence[OrderPolicy]) -> Iterator[Round]:
    """Seeded small rounds over the kinds and names that the policies mention."""
    rng = random.Random(18)
    kinds = sorted({"major", *(kind for p in policies for g in p.groups for kind in g.kinds)})
    named = sorted({name for policy in policies for name in policy.first_after_floating})
    ids = list(dict.fromkeys([*named, "North", "East", "West"]))
    spaces = [(p, r, c) for r, row in enumerate(_MARKET) for c, p in enumerate(row)]
    for attempt in range(_TRIES):
        prices = rng.sample([60, 70, 80, 90], rng.choice([1, 2, 4]))
        nearby = [space for space in spaces if space[0] in prices]
        ranks = {fact: rng.sample(range(1, len(ids) + 1), len(ids)) for fact in _OPTIONAL_FACTS}
        companies: list[Company] = []
        for index, id_ in enumerate(ids):
            price, row, column = space = rng.choice(nearby)
            companies.append(
                Company(
                    id_,
                    rng.choice(kinds) if attempt >= _TRIES // 3 else "major",
                    price,
                    row,
                    column,
                    stack=sum(company.space == space for company in companies),
                    par=rng.choice([70, 90]),
                    number=ranks["number"][index],
                    formed=ranks["formed"][index],
                    shares_in_player_hands=rng.choice([6, 8]),
                    seat=ranks["seat"][index],
                    order_slot=ranks["order_slot"][index],
                    just_floated=id_ in named,
                )
            )
        after, moved = rng.sample(ids, 2)
        moves = (Move(after, moved, _MARKET[3][0], 3, 0, 0),) if rng.random() < 0.3 else ()
        yield Round(tuple(companies), moves, rng.choice([1, 4]))


def _smaller(round_: Round) -> Iterator[Round]:
    if round_.moves:
        yield replace(round_, moves=())
    for gone in round_.companies:
        companies = tuple(company for company in round_.companies if company is not gone)
        moves = tuple(move for move in round_.moves if gone.id not in (move.after, move.company))
        yield replace(round_, companies=companies, moves=moves)


def _barer(round_: Round) -> Iterator[Round]:
    """The round without one of the facts that only some orders use."""
    for fact in _OPTIONAL_FACTS:
        companies = tuple(replace(c, **{fact: None}) for c in round_.companies)  # type: ignore[arg-type]
        if companies != round_.companies:
            yield replace(round_, companies=companies)
