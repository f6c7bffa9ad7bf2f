"""Builds the trains and the phases that they start."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Phase, TrainCard

_NO_LIMIT = 1_000


def build_phases(terms: Terms) -> dict[str, Phase]:
    return {
        name: Phase(
            id=name,
            number=number,
            starts_on=phase.names("starts_on"),
            train_limit=phase.by_kind("train_limit", _train_limit),
            tile_colors=phase.names("tile_colors"),
            operating_rounds=phase.number("operating_rounds"),
            par_range=tuple(phase.value("par_range") or ()) or None,
        )
        for number, (name, phase) in enumerate(_roster(terms, "phases").items())
        if _gives(phase, "train_limit", "tile_colors", "operating_rounds")
    }


def build_trains(terms: Terms) -> dict[str, TrainCard]:
    return {
        name: TrainCard(
            id=name,
            price=train.number("price"),
            count=train.number("count", unlimited=None) if train.has("count") else None,
            rusts_on=train.names("rusts_on"),
            available_from_phase=train.value("available_from_phase"),
            same_card_as=train.value("same_card_as"),
            trade_in=_general_trade_in(terms, name) | (train.value("trade_in") or {}),
            obsolete_on=train.names("obsolete_on"),
            reserve=_reserve(train),
            outside_limit=train.value("outside_limit"),
        )
        for name, train in _roster(terms, "trains").items()
        if _gives(train, "price", *([] if train.has("same_card_as") else ["count"]))
    }


def _general_trade_in(terms: Terms, new: str) -> dict[str, int]:
    """What each cheaper type counts for against this one, where any train may be traded in."""
    if not (terms.is_a(dict, "train_return") and terms.says("train_return.kind", "trade_in")):
        return {}
    has_tables = any(each.get("trade_in") for each in terms.ruleset.get("trains").values())
    if has_tables and not terms.has("train_return.percent"):
        return {}
    percent = terms.number("train_return.percent")
    prices = {name: each.get("price", 0) for name, each in terms.ruleset.get("trains").items()}
    return {old: price * percent // 100 for old, price in prices.items() if price < prices[new]}


def _reserve(train: Terms) -> int:
    reserve, count = train.value("reserve") or 0, train.value("count")
    if reserve and not (isinstance(count, int) and reserve <= count):
        train.mistake("a reserve is part of the count, which must be a number as large", "reserve")
    return int(reserve)


def _train_limit(limit: Terms) -> int:
    """A kind of company that a phase's table leaves out may own no train."""
    return limit.number(none=_NO_LIMIT) if limit.has() else 0


def _roster(terms: Terms, key: str) -> dict[str, Terms]:
    if not (entries := terms.entries(key)) and terms.has(key):
        terms.mistake(f"a game needs some {key}", key, "missing-rule")
    return entries


def _gives(entry: Terms, *fields: str) -> bool:
    lacking = [field for field in fields if not entry.has(field)]
    for field in lacking:
        entry.ledger.cut_short = True
        entry.mistake(
            f'"{entry.path[-1]}" has no "{field}", which a game needs', "", "missing-rule"
        )
    return not lacking
