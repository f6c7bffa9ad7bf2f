"""Builds the bid boxes: their stacks, the bidding and its settlement."""

from collections.abc import Iterator

from rules18xx.compiler.build.privates import private_ids
from rules18xx.compiler.build.registry import mechanic, plain_effects, step
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.opening.bid_boxes.bids import Bidding
from rules18xx.engine.mechanics.opening.bid_boxes.settlement import SettleBids
from rules18xx.engine.mechanics.opening.bid_boxes.stacks import RULE, MoveLot, Stack, Stacks

plain_effects("privates", move_lot=MoveLot)


@mechanic(RULE)
def bid_boxes(terms: Terms) -> Iterator[object]:
    if (rule := terms.part(RULE)) is None:
        return
    _read_auction_rules(terms, rule.number("step"))
    yield _stacks(terms, rule)
    yield Bidding(
        per_turn=rule.value("bids_per_turn") or 1,
        markers=rule.number("markers") if rule.has("markers") else None,
        least=rule.value("min_bid") or 0,
        step=rule.number("step"),
        concessions=frozenset(_concessions(terms)),
    )


@step("settle_bids", (("players", "after"),), runs=RULE)
def settle_bids(terms: Terms) -> Step | None:
    """The best bids win their lots."""
    if (rule := terms.part(RULE)) is None:
        return None
    rule.says("settled", "round_end"), rule.says("no_first_bid", "play_on")
    priced, keeps = rule.value("bid_sets_price_from"), rule.value("minor_keeps_bid_from")
    unsold = rule.has("unsold_minor") and rule.word("unsold_minor", "removes_trains", "leaves")
    return SettleBids(
        _stacks(terms, rule),
        Moment(phase=priced) if priced else None,
        Moment(phase=keeps) if keeps else None,
        unsold or None,
        rule.says("no_first_bid", "ends_game"),
        "discard" in listed_steps(terms),
    )


def _read_auction_rules(terms: Terms, step: int) -> None:
    """The rules of an opening auction run wherever they say what holds in the boxes."""
    terms.says("unsold_private", "no_discount"), terms.says("bids_commit_cash", "leading")
    if terms.is_a(dict, "advance_bids"):
        for field, value in {"opening_margin": 0, "step": step, "multiples": True}.items():
            terms.says(f"advance_bids.{field}", value)


def _concessions(terms: Terms) -> list[str]:
    return [id_ for id_ in private_ids(terms) if "concession" in terms.ruleset.get("privates")[id_]]


def _stacks(terms: Terms, rule: Terms) -> Stacks:
    companies, kinds = terms.ruleset.get("corporations", {}), terms.ruleset.get("certificates", {})
    concessions = _concessions(terms)
    sorts = {
        "privates": [name for name in private_ids(terms) if name not in concessions],
        "concessions": concessions,
        "minors": [name for name, each in companies.items() if each["kind"] == "minor"],
    }
    minors = sorts["minors"] if rule.has("minors") or rule.has("shared") else []
    if rule.has("shared"):
        sorts = {"shared": [lot for lots in sorts.values() for lot in lots]}
    sorts = {sort: lots for sort, lots in sorts.items() if rule.has(sort)}
    every = tuple(lot for lots in sorts.values() for lot in lots)
    stacks = {sort: [Stack(frozenset(lots), rule.number(sort))] for sort, lots in sorts.items()}
    if not every:
        rule.mistake("the game has nothing to put in a bid box", code="cannot-run")
    if minors and not kinds["minor"].get("priced", True):
        rule.mistake("a minor that is sold from a bid box must have a share price", "minors")
    for lot in sorted(set(minors).intersection(private_ids(terms))):
        rule.mistake(f"a lot cannot be named {lot}, as both a private and a minor are")
    groups = tuple(map(tuple, rule.value("private_stacks") or ()))
    if groups and not rule.says("private_stacks_are", "mixed"):
        rule.says("private_stacks_are", "apart")
        if left := set(sorts.get("privates", ())).difference(*groups):
            rule.mistake(f"{min(left)} is in no stack", "private_stacks")
        stacks["privates"] = [Stack(frozenset(group), 1) for group in groups]
    on_top = rule.names("on_top")
    for lot in on_top:
        if lot not in every:
            rule.mistake(f"{lot} is not one of the lots", "on_top")
    return Stacks(every, tuple(s for each in stacks.values() for s in each), on_top, groups)
