"""Probes for the end of the game."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    AMPLE,
    CLOSED,
    END,
    PAYOUT,
    RICH,
    Probe,
    Stage,
    purchase,
    sell,
    skip,
)

_PLAY_ON = [skip("cycle")] * 2
_LONG_IDLE = 30


@tries("bank_break_in_or")
def _broken_in_operating_round(stage: Stage) -> Iterator[Probe]:
    star = stage.company(trains=stage.trains[:4][-1:])
    given = stage.operating(star, revenue=100) | {"bank": 10}
    summary = "In cycle 2 Star pays out 100 from a bank of 10. Play goes on."
    yield Probe(summary, given, [PAYOUT, *_PLAY_ON], END)


@tries("bank_break_in_sr", "bank_breaks_at")
def _broken_in_stock_round(stage: Stage) -> Iterator[Probe]:
    star = {"Star": stage.company(trains=stage.trains[:4][-1:])}
    for bank in (10, stage.price):
        given = stage.trading({"Star": 60}, star) | {"bank": bank}
        summary = (
            f"In cycle 2 Ann sells a share at {stage.price} to a bank of {bank}. Play goes on."
        )
        yield Probe(summary, given, [sell(10), *_PLAY_ON], END)


@tries("bank_size")
def _bank_size(stage: Stage) -> Iterator[Probe]:
    for size in sorted(stage.each(lambda rules: rules.bank or None)):
        given = stage.operating(stage.company(), revenue=100)
        given["players"] = stage.players(
            {"cash": size - 10, "shares": {"Star": 60}}, *[{"cash": 0}] * stage.one.players
        )
        summary = f"The players hold {size - 10} when, in cycle 2, Star pays out 100. Play goes on."
        yield Probe(summary, given, [PAYOUT, *_PLAY_ON], END)


@tries("top_of_market")
def _top_of_market(stage: Stage) -> Iterator[Probe]:
    for top in stage.zone("ends_game"):
        given = stage.operating(
            stage.company(
                price=None, row=top.row, column=top.column - 1, trains=stage.trains[:4][-1:]
            )
        )
        given["round"]["revenue"] = top.price
        summary = f"In cycle 2 Star pays out and rises to {top.price}. Play goes on."
        yield Probe(summary, given, [PAYOUT, *_PLAY_ON], END)
        given = stage.operating(
            given["corporations"]["Star"], stage.company(trains=None), revenue=top.price
        )
        summary = f"Star pays out and rises to {top.price}, and ends its turn. Oak has yet to run."
        yield Probe(summary, given, [PAYOUT, skip("turn")], ("end",))


@tries("last_phase_end", "last_train_end")
def _last_phase(stage: Stage) -> Iterator[Probe]:
    last = list(stage.one.phases.values())[-1]
    for train in [name for name in last.starts_on if name in stage.trains][:1]:
        summary = f"In cycle 2 Star buys the first {train}-train. Play goes on."
        yield Probe(summary, stage.buying(train), [purchase(train), *_PLAY_ON], END)
        given = stage.buying(train)
        given["bank_trains"] = given.get("bank_trains", {}) | {train: 1}
        summary = "In cycle 2 Star buys the bank's last train. Play goes on."
        yield Probe(summary, given, [purchase(train), *_PLAY_ON], END)


@tries("sequence", where="titles_only")
def _last_cycle(stage: Stage) -> Iterator[Probe]:
    for cycle in sorted(stage.each(lambda rules: rules.sequence.cycles))[:1]:
        given = stage.operating(stage.company(), cycle=cycle)
        yield Probe(f"Cycle {cycle} is played to its end.", given, [skip("cycle")], END)


@tries("bank_recovers")
def _refilled(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(cash=RICH), revenue=100) | {"bank": 10}
    summary = "Star's dividend breaks the bank, and then it buys a train, which refills it."
    yield Probe(summary, given, [PAYOUT, purchase(stage.trains[0]), skip("cycle")], ("end",))


@tries("closing_company")
def _closing(stage: Stage) -> Iterator[Probe]:
    for space in stage.zone("closes"):
        star = stage.company(price=None, row=space.row - 1, column=space.column)
        given = stage.trading({"Star": 60}, {"Star": star})
        summary = f"Ann, with {RICH}, sells a share, which closes Star. It had a train."
        yield Probe(summary, given, [sell(10)], ("pool_trains", "players.Ann.cash", *CLOSED))


@tries("end_precedence", "last_set_rounds", "first_round_makes_last_set", options="last-phase-ends")
def _two_endings(stage: Stage) -> Iterator[Probe]:
    last = stage.trains[-1]
    for number in (1, 2):
        given = stage.buying(last)
        given["corporations"]["Star"]["trains"] = stage.trains[-2:-1]
        given["round"]["number"] = number
        summary = f"In operating round 2.{number} Star buys the first {last}-train. Play goes on."
        yield Probe(summary, given, [purchase(last), *_PLAY_ON], END)
    given = stage.operating(stage.company(cash=AMPLE, trains=stage.trains[-2:-1]), revenue=100)
    summary = f"In cycle 2 Star's dividend breaks the bank, and it buys the first {last}-train."
    given |= {"bank": 10, "bank_trains": dict.fromkeys(stage.trains[:-1], 0)}
    yield Probe(summary, given, [PAYOUT, purchase(last), *_PLAY_ON], END)


@tries("all_closed_end", options="no-privates")
def _last_company_closes(stage: Stage) -> Iterator[Probe]:
    for space in stage.zone("closes"):
        star = stage.company(price=None, row=space.row - 1, column=space.column)
        gone = {name: {"closed": True} for name in stage.one.corporations}
        given = stage.trading({"Star": 60}, gone | {"Star": star})
        yield Probe("Ann sells a share, which closes the last company.", given, [sell(10)], END[:1])


@tries("idle_end")
def _nobody_starts(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({}, {}, cycle=_LONG_IDLE)
    summary = f"No company has operated by cycle {_LONG_IDLE}, and nobody starts one."
    yield Probe(summary, given, _PLAY_ON, END[:1])
