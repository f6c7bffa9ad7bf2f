"""Probes for track, stations, dividends and trains."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, Data, line
from rules18xx.reports.witnesses.probes.stage import (
    AMPLE,
    PAYOUT,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Probes,
    Stage,
    act,
    sell,
    skip,
)

_CASH = ("corporations.Star.cash",)


def _payouts(stage: Stage) -> Iterator[Probe]:
    price = stage.price
    for revenue in (10, *(price * times // 2 for times in (1, 2, 3, 4, 6, 8, 10))):
        given = stage.operating(stage.company(), revenue=revenue)
        yield Probe(f"Star, at {price}, pays out {revenue}.", given, [PAYOUT], PRICE)


def _restacking(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(), stage.company(), revenue=10)
    yield Probe("Star lies on top of Oak, and pays out 10.", given, [PAYOUT], ("order",))


def _withholding(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(), revenue=100)
    moves = [act("dividend", kind="withhold")]
    yield Probe(f"Star, at {stage.price}, withholds 100.", given, moves, PRICE)


def _part_payout(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(), revenue=110)
    moves = [act("dividend", kind="partial")]
    yield Probe("Star earns 110, and pays out only a part.", given, moves, (*REFUSED, *_CASH))


def _own_dividends(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(pool_percent=10), revenue=100)
    yield Probe("Star pays out 100, with 10% in the pool and 30% unsold.", given, [PAYOUT], _CASH)


def _on(stage: Stage, *hexes: Data) -> Data:
    return stage.operating(stage.company(cash=RICH, stations=["A1"])) | line(CITY, *hexes)


def _lay(hex_: str, tile: str = "9", rotation: int = 1) -> Data:
    return act("lay_tile", by="Star", hex=hex_, tile=tile, rotation=rotation)


def _tile_lays(stage: Stage) -> Iterator[Probe]:
    for count in (2, 3, 4):
        moves = [_lay(f"A{3 + 2 * n}") for n in range(count)]
        given = _on(stage, *[{}] * (count + 1))
        yield Probe(f"Star lays {count} tiles in one turn.", given, moves, REFUSED)


def _distant_lay(stage: Stage) -> Iterator[Probe]:
    summary = "Star lays a tile that none of its track reaches."
    yield Probe(summary, _on(stage, {}, {}, {}), [_lay("A5")], REFUSED)


def _upgrades(stage: Stage) -> Iterator[Probe]:
    green = stage.shared(lambda r: (p.id for p in r.phases.values() if "green" in p.tile_colors))
    for phase in green[:1]:
        given: Data = _on(stage, {"tile": "9", "rotation": 1}, {}) | {"phase": phase}
        given["hexes"] |= {"B2": {}}
        summary = "Star upgrades its track, but cannot reach the curve that this adds."
        yield Probe(summary, given, [_lay("A3", "24", 4)], REFUSED)


def _stations(stage: Stage) -> Iterator[Probe]:
    place = [act("place_station", by="Star", hex=name) for name in ("A3", "A5")]
    yield Probe("Star places its second station.", _on(stage, CITY), place[:1], _CASH)
    given = _on(stage, CITY, CITY)
    given["corporations"]["Star"]["stations"] = ["A1", "A3"]
    yield Probe("Star places its third station.", given, place[1:], _CASH)
    summary = "Star places two stations in one turn."
    yield Probe(summary, _on(stage, CITY, CITY), place, REFUSED + _CASH)


def _station_reach(stage: Stage) -> Iterator[Probe]:
    given = _on(stage, {}, CITY, CITY)
    given["corporations"]["Star"]["stations"] = ["A1", "A5"]
    summary = "Star places a station that it reaches from its second, but not from home."
    yield Probe(summary, given, [act("place_station", by="Star", hex="A7")], REFUSED)


def _trains(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains:
        watch = (*_CASH, f"bank_trains.{stage.one.trains[train].pile}")
        summary = f"Star, with {AMPLE}, buys the first {train}-train."
        yield Probe(summary, stage.buying(train), [act("buy_train", train=train)], watch)
    rustings = (
        (c.id, t) for rules in stage.pair for c in rules.trains.values() for t in c.rusts_on
    )
    for old, train in dict.fromkeys(rustings):
        if {old, train} <= {*stage.trains}:
            given = stage.buying(train)
            given["corporations"]["Star"]["trains"] = [old]
            summary = f"Star owns a {old}-train and buys the first {train}-train."
            moves = [act("buy_train", train=train)]
            yield Probe(summary, given, moves, ("corporations.Star.trains",))
    for previous, train in zip(stage.trains, stage.trains[1:], strict=False):
        given = stage.buying(previous)
        summary = f"Star buys the first {previous}-train, and then a {train}-train."
        moves = [act("buy_train", by="Star", train=name) for name in (previous, train)]
        yield Probe(summary, given, moves, REFUSED)


def _phases(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains:
        limits = {
            max(p.train_limit.values()) for rules in stage.pair for p in rules.phases.values()
        }
        for count in sorted(limits)[:4]:
            star = stage.company(cash=AMPLE, trains=[train] * count)
            given = stage.operating(star, step="trains") | {"pool_trains": [train]}
            moves = [act("buy_train", by="Star", train=train, source="pool")]
            summary = f"Star owns {count} of the {train}-trains, and buys another."
            yield Probe(summary, given, moves, REFUSED)
        for rounds in (1, 2, 3):
            given = stage.operating(stage.company(trains=[train]), number=rounds)
            summary = f"The {train}-trains are the newest, and operating round {rounds} ends."
            yield Probe(summary, given, [skip("round")], ("round.kind",))


def _export(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains:
        given = stage.operating(stage.company(trains=[train])) | {"bank_trains": {train: 2}}
        summary = f"The bank has two {train}-trains left as the operating rounds end."
        yield Probe(summary, given, [skip("cycle")], (f"bank_trains.{train}",))


def _trainless(stage: Stage) -> Iterator[Probe]:
    for board, route in ((line(CITY, CITY), "a"), (line({"code": "city=revenue:0"}), "no")):
        star = stage.company(cash=RICH, trains=None, stations=["A1"])
        given = stage.operating(star, step="trains") | board
        summary = f"Star has {route} route, and ends its turn without a train."
        yield Probe(summary, given, [act("pass", by="Star")], REFUSED)


def _train_trades(stage: Stage) -> Iterator[Probe]:
    train = stage.trains[0]
    face = stage.one.trains[train].price
    for price, cash in (
        (1, AMPLE),
        (face + 1, AMPLE),
        (2 * face + 1, AMPLE),
        (1, 0),
        (face + 1, 0),
    ):
        star = stage.company(cash=cash, trains=None, stations=["A1"])
        given = stage.operating(star, stage.company(), step="trains") | line(CITY, CITY)
        moves = [act("buy_train", by="Star", train=train, price=price, source="Oak")]
        payer = "" if cash else ", out of its president's pocket"
        yield Probe(
            f"Star buys a {train}-train from Oak for {price}{payer}.", given, moves, REFUSED
        )


def _forced_sales(stage: Stage) -> Iterator[Probe]:
    star, oak = stage.company(trains=None, stations=["A1"]), stage.company(trains=None)
    sale = sell(10, "Oak")
    cases = (
        ([sale], 40, "a share of Oak that costs her its presidency"),
        ([sale] * 2, 0, "Oak twice"),
    )
    for phase in stage.shared(lambda rules: rules.phases)[2:3]:
        for moves, rival, what in cases:
            given = stage.operating(star, oak, step="trains") | line(CITY, CITY) | {"phase": phase}
            ann = {"cash": 0, "shares": {"Star": 60, "Oak": 40}}
            given["players"] = stage.players(ann, {"shares": {"Oak": rival}})
            yield Probe(f"To pay for Star's train, Ann sells {what}.", given, moves, REFUSED)


PROBES: dict[str, Probes] = {
    "dividend_move": _payouts,
    "small_payout_restacks": _restacking,
    "withhold_move": _withholding,
    "partial_payout": _part_payout,
    "treasury_dividends": _own_dividends,
    "tile_lays": _tile_lays,
    "tile_lay_reach": _distant_lay,
    "upgrade_rule": _upgrades,
    "token_costs": _stations,
    "tokens_per_turn": _stations,
    "token_reach": _station_reach,
    "trains": _trains,
    "phases": _phases,
    "train_export": _export,
    "must_own_train": _trainless,
    "train_trading": _train_trades,
    "forced_train": _train_trades,
    "emergency_sales": _forced_sales,
}
