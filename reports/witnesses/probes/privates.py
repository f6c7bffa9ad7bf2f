"""Probes for the income of privates, their sale between players, and their closing."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    purchase,
)


@tries("privates", where="titles_only")
def _income(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates):
        given = stage.operating(stage.company()) | {"round": stage.round("routes")}
        given["players"]["Ann"] |= {"cash": 0, "privates": [private]}
        summary = f"Ann owns {private} as an operating round begins."
        yield Probe(summary, given, [], ("players.Ann.cash", "players.Ann.worth"))


@tries("privates_close")
def _closing(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[:1]:
        for train in stage.trains[1:]:
            given = stage.buying(train)
            given["players"]["Ann"]["privates"] = [private]
            summary = f"Ann owns the private {private} when Star buys the first {train}-train."
            yield Probe(summary, given, [purchase(train)], ("players.Ann.privates",))


@tries("private_player_trade", "private_sale_to_bank")
def _sales(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[1:2]:
        for cycle, which in ((2, "second"), (1, "first")):
            turn = f"In her turn of the {which} stock round, Ann"
            given = stage.trading({}, {}, {"privates": [private]}, cycle=cycle)
            moves = [act("buy_private", by="Ann", private=private, price=50)]
            yield Probe(f"{turn} buys the private {private} from Ben.", given, moves, REFUSED)
            given = stage.trading({}, {}, {}, cycle=cycle)
            given["players"]["Ann"]["privates"] = [private]
            moves = [act("buy_private", by="Ben", private=private, price=50)]
            yield Probe(f"{turn} sells the private {private} to Ben.", given, moves, REFUSED)
            moves = [act("sell_private", by="Ann", private=private)]
            summary = f"{turn}, with {RICH}, sells the private {private} to the bank."
            yield Probe(summary, given, moves, (*REFUSED, "players.Ann.cash"))
