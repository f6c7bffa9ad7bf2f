"""Probes for the start of the game, and the sale of the privates."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    PASS,
    REFUSED,
    Probe,
    Stage,
    act,
)


def _bid(private: str, price: int) -> Data:
    return act("bid", private=private, price=price)


@tries("starting_cash", "bank_pays_starting_cash")
def _set_up(stage: Stage) -> Iterator[Probe]:
    for watch in ("players.Ann.cash", "bank"):
        summary = f"A game of {stage.one.players} players begins."
        yield Probe(summary, {"players": stage.players()}, [], (watch,))


@tries("advance_bids", options="auction")
def _opening_bids(stage: Stage) -> Iterator[Probe]:
    given = {"players": stage.players()}
    for private in stage.shared(lambda rules: rules.privates)[1:2]:
        face = stage.one.privates[private].price
        for margin in (1, 5, 6, 10):
            summary = f"As the game begins, Ann bids {face + margin} on {private}, worth {face}."
            yield Probe(summary, given, [_bid(private, face + margin)], REFUSED)
        for more in (1, 5, 6):
            summary = f"Ann bids {face + 10} on {private}, and Ben bids {more} more."
            moves = [_bid(private, face + 10), _bid(private, face + 10 + more)]
            yield Probe(summary, given, moves, REFUSED)


@tries("unsold_private", options="auction")
def _nobody_buys(stage: Stage) -> Iterator[Probe]:
    given, passes = {"players": stage.players()}, [PASS] * stage.one.players
    for private in stage.shared(lambda rules: rules.privates)[:1]:
        face = stage.one.privates[private].price
        summary = f"Everybody passes on {private}, the first private, worth {face}."
        yield Probe(summary, given, passes, ("players.Ann.privates", "players.Ann.cash"))
        for price in (face - 5, face - 10, face):
            moves = [*passes, _bid(private, price)]
            yield Probe(f"{summary} Then Ann offers {price}.", given, moves, REFUSED)


@tries("bids_commit_cash", options="auction")
def _outbid(stage: Stage) -> Iterator[Probe]:
    cash, names = stage.one.starting_cash, stage.shared(lambda rules: rules.privates)
    if len(names) > 2:
        price = stage.one.privates[names[1]].price + 5
        moves = [
            _bid(names[-1], cash - 5),
            _bid(names[-1], cash),
            *[PASS] * (stage.one.players - 2),
        ]
        summary = f"Ann bids nearly all her cash on {names[-1]}, is outbid, and bids on {names[1]}."
        yield Probe(summary, {"players": stage.players()}, [*moves, _bid(names[1], price)], REFUSED)


@tries("draft", "opening_auction", options="auction")
def _first_move(stage: Stage) -> Iterator[Probe]:
    given = {"players": stage.players()}
    yield Probe("The game begins, with Ann in the first seat.", given, [], ("round.to_act",))
    for private, price in (("Mine", 85), ("Ferry", 20), ("Mine", 80)):
        summary = f"As the game begins, Ann bids {price} on the private {private}."
        yield Probe(summary, given, [_bid(private, price)], (*REFUSED, "players.Ann.privates"))


@tries("bid_boxes", options="minors for-bid-boxes")
def _boxes(stage: Stage) -> Iterator[Probe]:
    for price in (120, 121):
        summary = f"In the first stock round Ann bids {price} on Bridge, a private that is unsold."
        moves = [act("bid_on_lot", lot="Bridge", price=price)]
        yield Probe(summary, {"players": stage.players()}, moves, REFUSED)
