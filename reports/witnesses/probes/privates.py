"""Probes for bidding on privates, their income and their sale."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.probes.stage import (
    REFUSED,
    RICH,
    Probe,
    Probes,
    Stage,
    act,
)


def _privates(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates):
        given = stage.operating(stage.company()) | {"round": stage.round("routes")}
        given["players"]["Ann"] |= {"cash": 0, "privates": [private]}
        summary = f"Ann owns {private} as an operating round begins."
        yield Probe(summary, given, [], ("players.Ann.cash", "players.Ann.worth"))


def _buying_in(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[:1]:
        face = stage.one.privates[private].price
        for train in stage.trains[:4]:
            for price in (face, 1, face // 2, 2 * face, 3 * face):
                given = stage.operating(stage.company(cash=RICH, trains=[train]))
                given["players"]["Ann"]["privates"] = [private]
                moves = [act("buy_private", by="Star", private=private, price=price)]
                summary = f"Star, with a {train}-train, buys {private} from Ann for {price}."
                yield Probe(summary, given, moves, REFUSED)


def _opening_bids(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[1:2]:
        for margin in (1, 5, 6, 10):
            price = stage.one.privates[private].price + margin
            moves = [act("bid", player="Ann", private=private, price=price)]
            summary = f"As the game begins, Ann bids {price} on {private}."
            yield Probe(summary, {"players": stage.players()}, moves, REFUSED)


PROBES: dict[str, Probes] = {
    "privates": _privates,
    "private_buy_in": _buying_in,
    "advance_bids": _opening_bids,
}
