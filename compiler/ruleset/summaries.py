"""Rules that say again, in short, what others say in full: each is worked out from those."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rules18xx.compiler.catalogue.standard_tiles import standard_codes
from rules18xx.compiler.ruleset.ordinary import NOTHING, Path
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.windows import WINDOWS

_CHOSEN_USE = set(WINDOWS)


class Summary(NamedTuple):
    """What the rule at `path` must say, given the part of another rule at `source`.

    The first of `fits` is the plain answer, and any others say the same. `makes` holds, for each
    answer that can be brought about, the change to the source's rule that does so. An answer in
    `firm` forbids something, and holds even against a source that the same user wrote.
    """

    path: Path
    source: Path
    fits: tuple[Any, ...]
    makes: Callable[[Any, Any], Any] = lambda answer, source: None
    firm: tuple[Any, ...] = ()


def summaries(game: Ruleset) -> Iterator[Summary]:
    """Each that can be worked out in this game, which has a player count if it needs one."""
    for find in (
        _first_sales,
        _dealt_privates,
        _purchases,
        _final_train,
        _unlimited_tiles,
        _closing_on_use,
        _special_trains,
        _markers,
    ):
        yield from find(game)


def _first_sales(game: Ruleset) -> Iterator[Summary]:
    def makes(answer: str, _: Any) -> str:
        return "second_round" if answer == "forbidden" else "any_time"

    some = ("allowed", "president_only", "half_price", "starting_shares")
    for first, fits in (("second_round", ("forbidden",)), ("any_time", some)):
        if game.get("first_sale") == first:
            yield Summary(("first_round_sales",), ("first_sale",), fits, makes, ("forbidden",))


def _dealt_privates(game: Ruleset) -> Iterator[Summary]:
    if game.get("unsold_private") == "dealt":
        yield Summary(("advance_bids",), ("unsold_private",), ("none",))


def _purchases(game: Ruleset) -> Iterator[Summary]:
    buys = game.get("private_buy_in") not in NOTHING
    yield Summary(
        ("company_purchases", "privates"),
        ("private_buy_in",),
        (buys,),
        lambda allowed, _: None if allowed else "never",
        (False,),
    )
    if game.get("company_sales") == "one_share":
        yield Summary(("company_purchases", "own_shares"), ("company_sales",), ("operating_round",))


def _final_train(game: Ruleset) -> Iterator[Summary]:
    trains, phases = game.get("trains", {}), game.get("phases", {})
    sold = {n: t for n, t in trains.items() if t.get("reserve", 0) != t.get("count")}
    piles = [n for n, t in sold.items() if not (t.get("same_card_as") or t.get("car"))]
    if len(piles) < 2:
        return
    last = piles[-1]
    release = trains[last].get("available_from_phase")
    # Types that one purchase releases together are not "the type before" one another.
    earlier = [
        n for n in piles[:-1] if not release or trains[n].get("available_from_phase") != release
    ]
    before = (earlier or piles[:-1])[-1]
    starters = {name: phase.get("starts_on") or () for name, phase in phases.items()}
    starters = {name: [s] if isinstance(s, str) else s for name, s in starters.items()}
    opened = next((name for name, starts in starters.items() if before in starts), None)
    phase = trains[last].get("available_from_phase")
    if phase is None or last in starters.get(phase, ()):
        answer = "sold_out"
    else:
        answer = "after_first" if phase == opened else "with_others"

    def makes(wanted: str, roster: dict[str, Any]) -> Any:
        if wanted != "sold_out" and not (wanted == "after_first" and opened):
            return None
        release = {"available_from_phase": None if wanted == "sold_out" else opened}
        sides = [name for name in roster if last in (name, roster[name].get("same_card_as"))]
        return roster | {name: roster[name] | release for name in sides}

    source = ("trains", last, "available_from_phase")
    yield Summary(("final_train_available",), source, (answer,), makes)


def _unlimited_tiles(game: Ruleset) -> Iterator[Summary]:
    tiles, said = game.get("tiles", {}), game.get("unlimited_tiles")

    def meant(answer: Any) -> set[str]:
        if answer == "yellow":
            return {name for name, tile in tiles.items() if _color(name, tile) == "yellow"}
        return (
            set(tiles) if answer == "all" else tiles.keys() & ([] if answer == "none" else answer)
        )

    def makes(answer: Any, box: dict[str, Any]) -> Any:
        if not meant(answer).issuperset(endless):
            return None
        return box | {
            name: box[name] | {"count": "unlimited"} if isinstance(box[name], dict) else "unlimited"
            for name in meant(answer) & box.keys()
        }

    endless = [
        name
        for name, tile in tiles.items()
        if (tile["count"] if isinstance(tile, dict) else tile) == "unlimited"
    ]
    apart = sorted(meant(said) ^ set(endless)) if said else []
    fits = (endless or "none", *([said] if said and not apart else []))
    if tiles:
        yield Summary(("unlimited_tiles",), ("tiles", *apart[:1]), fits, makes)


def _closing_on_use(game: Ruleset) -> Iterator[Summary]:
    closes, tied = [], False
    for private in game.get("privates", {}).values():
        for power in private.get("powers", {}).values():
            kind, when = power["do"]["kind"], set(power["when"])
            tied |= kind == "close" and "corporation" in power.get("if", ())
            if when & _CHOSEN_USE:
                closes.append(
                    _counts_as(power) == "closing"
                    or any(map(_closes_on_use, private["powers"].values()))
                )
    if any(closes):
        fits = ("always", "some") if all(closes) else ("some",)
    else:
        fits = ("with_company", "never") if tied else ("never",)
    if game.get("privates"):
        yield Summary(("closes_on_use",), ("privates",), fits, _all_closing)


def _all_closing(answer: str, privates: dict[str, Any]) -> Any:
    """The privates, each with a power that closes it once the powers that it has are used."""
    if answer != "always":
        return None
    changed = dict(privates)
    for name, private in privates.items():
        powers = private.get("powers", {})
        chosen = [power for power in powers.values() if _CHOSEN_USE & set(power["when"])]
        closes = "closing" in map(_counts_as, chosen) or any(map(_closes_on_use, powers.values()))
        if chosen and not closes:
            when = "used_up" if all("uses" in power for power in chosen) else "power_used"
            closing = {"when": [when], "do": {"kind": "close"}}
            changed[name] = private | {"powers": powers | {"closes_on_use": closing}}
    return changed


def _closes_on_use(power: dict[str, Any]) -> bool:
    follows_use = {"power_used", "used_up"} & set(power["when"]) or power.get("if", {}).get("used")
    return power["do"]["kind"] == "close" and bool(follows_use)


def _special_trains(game: Ruleset) -> Iterator[Summary]:
    def counts_some(name: str, train: dict[str, Any]) -> bool:
        rows = train["reach"] if isinstance(train.get("reach"), list) else []
        return "/" in name or any(row["pay"] and row["pay"] != row["visit"] for row in rows)

    trains = game.get("trains", {})
    printed = str([game.get(key) for key in ("map", "tiles", "map_pieces")])

    def makes(_: bool, board: Any) -> Any:
        """Only `none` says so outright: beside other fields, this one may just be left out."""
        on_tiles = "diesel_" in str([game.get("tiles"), game.get("map_pieces")])
        return None if on_tiles or game.get("special_trains") != "none" else _one_value(board)

    yield Summary(("special_trains", "higher_values"), ("map",), ("diesel_" in printed,), makes)
    found = {
        "doubling": any(train.get("multiplier", 1) != 1 for train in trains.values()),
        "local": any(train.get("local") for train in trains.values()),
        "best_of": any(counts_some(*train) for train in trains.items()),
    }
    for field, answer in found.items():
        yield Summary(("special_trains", field), ("trains",), (answer,))


def _one_value(part: Any) -> Any:
    """A part of a map, without what its stops pay to diesels alone."""
    if isinstance(part, dict):
        return {name: _one_value(each) for name, each in part.items()}
    return re.sub(r"\|diesel_\d+", "", part) if isinstance(part, str) else part


def _markers(game: Ruleset) -> Iterator[Summary]:
    rights = game.get("rights", {}).values()
    if game.get("bonuses") not in NOTHING or any("bonus" in right for right in rights):
        # An exact bonus may be a marker's, and does not say.
        return
    holders = [
        key
        for key in ("privates", "corporations")
        for bearer in game.get(key, {}).values()
        if "marker" in map(_counts_as, bearer.get("powers", {}).values())
    ]
    source = holders[0] if holders else "corporations"
    yield Summary(("route_bonuses", "markers"), (source,), (bool(holders),))


def _counts_as(power: dict[str, Any]) -> str | None:
    """What the schema of its effect says that a power is, for a summary: `x-counts-as`."""
    effects = child_schema(child_schema(vocabulary()["events"].schema, "any"), "do")
    return (form_of(effects, power["do"]) or {}).get("x-counts-as")


def _color(name: str, tile: Any) -> str:
    return str(tile["color"] if isinstance(tile, dict) else standard_codes().get(name, "?")[0])
