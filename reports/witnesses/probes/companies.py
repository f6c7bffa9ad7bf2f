"""Probes for starting and merging corporations, for privates, and for the map."""

from collections.abc import Iterator
from itertools import islice

from rules18xx.engine.track.hexes import HexMap, opposite
from rules18xx.engine.track.tiles import BLANK
from rules18xx.reports.witnesses.probes.stage import (
    CITY,
    RICH,
    Data,
    Probe,
    Probes,
    Stage,
    act,
    dealt_once,
    line,
)

_REFUSED = ("refused",)
_SEEDS = 3
_STRAIGHT_CITY = "57"
# By the number of edges between a tile's two ends.
_PLAIN_TRACK = {1: "7", 2: "8", 3: "9"}


def _par(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({}, {"Star": {"invented": stage.kind}})
    moves = [act("par", player="Ann", corporation="Star", price=stage.price)]
    yield Probe(f"Ann starts Star at a par of {stage.price}.", given, moves, _REFUSED)


def _launch(stage: Stage) -> Iterator[Probe]:
    for price in (120, 125, 100, 150, 200):
        moves = [act("bid_to_launch", player="Ann", price=price)]
        yield Probe(
            f"Ann bids {price} to launch a company.", stage.trading({}, {}), moves, _REFUSED
        )


def _own_shares(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(cash=RICH, pool_percent=10))
    for action, verb in (("issue_share", "sells"), ("redeem_share", "buys back")):
        yield Probe(f"Star {verb} a share of its own.", given, [act(action, by="Star")], _REFUSED)


def _two_minors(stage: Stage, ann: Data, ben: Data, prices: tuple[int, int]) -> Data:
    """Star and Oak are neighbours as a merger round begins."""
    minors = {
        name: stage.company(invented="minor", price=price, stations=[home], trains=None)
        for name, price, home in zip(("Star", "Oak"), prices, ("A1", "A3"), strict=True)
    }
    return {
        "round": stage.round("merger"),
        "phase": list(stage.one.phases)[:2][-1],
        "players": stage.players({"shares": ann}, {"shares": ben}),
        "corporations": minors,
    } | line(CITY, CITY)


_PROPOSE = act("propose_merger", corporation="Star", partner="Oak")


def _votes(stage: Stage) -> Iterator[Probe]:
    given = _two_minors(stage, {"Star": 60}, {"Oak": 40}, (stage.price, stage.price))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, says no."
    yield Probe(summary, given, [_PROPOSE, act("vote", choice="no")], ("vote.passed",))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, passes."
    yield Probe(summary, given, [_PROPOSE, act("pass")], ("vote.passed", "refused"))


def _mergers(stage: Stage) -> Iterator[Probe]:
    majors = stage.shared(lambda r: (c.id for c in r.corporations.values() if c.kind == "major"))
    for major in majors[:1]:
        merge = [_PROPOSE, act("take_charter", corporation=major)]
        for price in (stage.price, max(stage.prices)):
            given = _two_minors(stage, {"Star": 60, "Oak": 60}, {}, (price, price))
            summary = f"Star and Oak, both at {price}, merge into {major}."
            yield Probe(summary, given, merge, (f"corporations.{major}.price",))
        site = act("place_headquarters", by=major, hex="A1", stop=0, effect="tax_break")
        given = _two_minors(stage, {"Star": 60, "Oak": 60}, {}, (stage.price, stage.price))
        summary = f"Star and Oak merge into {major}, which claims a headquarters' tax break."
        yield Probe(summary, given, [*merge, site], ("refused", f"corporations.{major}.cash"))


def _seeds(stage: Stage) -> range:
    """None for titles with no corporation in common, whose maps are as far apart."""
    makes_maps = any(rules.map_maker for rules in stage.pair)
    return range(bool(stage.shared(lambda r: r.corporations)) * (_SEEDS if makes_maps else 1))


def _homes(stage: Stage) -> Iterator[Probe]:
    for seed in _seeds(stage):
        ours, theirs = (dealt_once(rules, seed).layout.reserved for rules in stage.pair)
        for name in [name for name in ours if theirs.get(name, ours[name]) != ours[name]][:1]:
            given = {
                "seed": seed,
                "round": stage.round("trade_shares", to_act="Ann"),
                "players": stage.players({"shares": {name: 60}}),
                "corporations": {name: stage.company(invented=None, trains=None)},
            }
            summary = f"In the game with seed {seed}, {name} has placed its home station."
            yield Probe(summary, given, [], (f"corporations.{name}.stations",))


def _home_timing(stage: Stage) -> Iterator[Probe]:
    watch = ("corporations.Oak.stations",)
    for floated, step, summary in (
        (True, "routes", "Oak has floated, and waits behind Star for its first turn."),
        (True, "trade_shares", "Oak has floated in this stock round."),
        (False, "trade_shares", "Oak has a president, but has not floated."),
    ):
        oak = stage.company(home="A1", floated=floated, operated=False, trains=None)
        given = stage.operating(stage.company(), oak) | line(CITY) | {"round": stage.round(step)}
        yield Probe(summary, given, [], watch)


def _printed_values(stage: Stage) -> Iterator[Probe]:
    for seed in _seeds(stage):
        ours, theirs = (dealt_once(rules, seed).layout.map for rules in stage.pair)
        for name, space in ours.hexes.items():
            if name in theirs.hexes and theirs.hexes[name].tile.stops != space.tile.stops:
                for city, tiles in islice(_track_to_a_city(ours, name), 1):
                    star = stage.company(stations=[city], trains=stage.trains[:2][-1:])
                    given = stage.operating(star) | {"seed": seed, "hexes": tiles}
                    summary = f"In the game with seed {seed}, Star runs from {city} to {name}."
                    yield Probe(summary, given, [], ("revenue",))


def _track_to_a_city(map_: HexMap, start: str) -> Iterator[tuple[str, Data]]:
    """Each empty city that a tile or two would join to the track of `start`, with those tiles."""

    def kinds(name: str | None) -> list[str] | None:
        tile = map_.hexes[name].tile if name else None
        return [stop.kind for stop in tile.stops] if tile and tile.color == BLANK else None

    for edge in sorted(map_.hexes[start].tile.exits):
        near, entry = map_.neighbors[start][edge] or "", opposite(edge)
        if kinds(near) == ["city"]:
            yield near, {near: {"tile": _STRAIGHT_CITY, "rotation": edge % 3}}
        for exit_, city in enumerate(map_.neighbors[near] if kinds(near) == [] else ()):
            if city and kinds(city) == ["city"]:
                turn, rotation = min(((exit_ - entry) % 6, entry), ((entry - exit_) % 6, exit_))
                track = {"tile": _PLAIN_TRACK[turn], "rotation": rotation}
                yield city, {near: track, city: {"tile": _STRAIGHT_CITY, "rotation": exit_ % 3}}


def _maps(stage: Stage) -> Iterator[Probe]:
    yield from _homes(stage)
    yield from _printed_values(stage)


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
                yield Probe(summary, given, moves, _REFUSED)


def _opening_bids(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[1:2]:
        for margin in (1, 5, 6, 10):
            price = stage.one.privates[private].price + margin
            moves = [act("bid", player="Ann", private=private, price=price)]
            summary = f"As the game begins, Ann bids {price} on {private}."
            yield Probe(summary, {"players": stage.players()}, moves, _REFUSED)


PROBES: dict[str, Probes] = {
    "starting_price": _par,
    "launch_auction": _launch,
    "company_sales": _own_shares,
    "company_purchases": _own_shares,
    "merger_decision": _votes,
    "merger_round": _mergers,
    "headquarters": _mergers,
    "corporations": _homes,
    "home_token_timing": _home_timing,
    **dict.fromkeys(("map", "map_source", "map_building", "map_pieces"), _maps),
    "destination_revenue": _printed_values,
    "privates": _privates,
    "private_buy_in": _buying_in,
    "advance_bids": _opening_bids,
}
