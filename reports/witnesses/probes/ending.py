"""Probes for the end of the game."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, line
from rules18xx.reports.witnesses.probes.stage import (
    PAYOUT,
    Probe,
    Probes,
    Stage,
    act,
    sell,
    skip,
)

_END = ("end", "round.cycle", "round.number")
_PLAY_ON = [skip("cycle")] * 2


def _broken_in_operating_round(stage: Stage) -> Iterator[Probe]:
    star = stage.company(trains=stage.trains[:2][-1:])
    given = stage.operating(star, revenue=100) | {"bank": 10}
    summary = "In cycle 2 Star pays out 100 from a bank of 10. Play goes on."
    yield Probe(summary, given, [PAYOUT, *_PLAY_ON], _END)


def _broken_in_stock_round(stage: Stage) -> Iterator[Probe]:
    star = {"Star": stage.company(trains=stage.trains[:2][-1:])}
    for bank in (10, stage.price):
        given = stage.trading({"Star": 60}, star) | {"bank": bank}
        summary = (
            f"In cycle 2 Ann sells a share at {stage.price} to a bank of {bank}. Play goes on."
        )
        yield Probe(summary, given, [sell(10), *_PLAY_ON], _END)


def _bank_size(stage: Stage) -> Iterator[Probe]:
    for size in sorted(stage.each(lambda rules: rules.bank or None))[:1]:
        given = stage.operating(stage.company(), revenue=100)
        given["players"] = stage.players(
            {"cash": size - 10, "shares": {"Star": 60}}, *[{"cash": 0}] * stage.one.players
        )
        summary = f"The players hold {size - 10} when, in cycle 2, Star pays out 100. Play goes on."
        yield Probe(summary, given, [PAYOUT, *_PLAY_ON], _END)


def _top_of_market(stage: Stage) -> Iterator[Probe]:
    for top in stage.zone("ends_game"):
        given = stage.operating(stage.company(price=None, row=top.row, column=top.column - 1))
        given["round"]["revenue"] = top.price
        summary = f"In cycle 2 Star pays out and rises to {top.price}. Play goes on."
        yield Probe(summary, given, [PAYOUT, *_PLAY_ON], _END)


def _last_phase(stage: Stage) -> Iterator[Probe]:
    last = list(stage.one.phases.values())[-1]
    for train in [name for name in last.starts_on if name in stage.trains][:1]:
        summary = f"In cycle 2 Star buys the first {train}-train. Play goes on."
        yield Probe(summary, stage.buying(train), [act("buy_train", train=train), *_PLAY_ON], _END)


def _last_cycle(stage: Stage) -> Iterator[Probe]:
    for cycle in sorted(stage.each(lambda rules: rules.sequence.cycles))[:1]:
        given = stage.operating(stage.company(), cycle=cycle)
        yield Probe(f"Cycle {cycle} is played to its end.", given, [skip("cycle")], _END)


def _bankruptcy(stage: Stage) -> Iterator[Probe]:
    star = stage.company(trains=None, stations=["A1"])
    given = stage.operating(star, stage.company(), step="trains") | line(CITY, CITY)
    given["players"]["Ann"] = {"cash": 0, "shares": {"Star": 20}}
    summary = "Ann cannot pay for Star's train and is bankrupt. The others want to play on."
    yield Probe(summary, given, [act("bankrupt", play_on=True)], ("refused",))


PROBES: dict[str, Probes] = {
    "bank_break_in_or": _broken_in_operating_round,
    "bank_break_in_sr": _broken_in_stock_round,
    "bank_breaks_at": _broken_in_stock_round,
    "bank_size": _bank_size,
    "top_of_market": _top_of_market,
    "last_phase_end": _last_phase,
    "sequence": _last_cycle,
    "bankruptcy": _bankruptcy,
    "after_bankruptcy": _bankruptcy,
}
