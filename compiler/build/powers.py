"""The registry of effects, and the powers that a ruleset's keys give rise to."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.compiler.build.values import moment
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.powers import Condition, Effect, Power
from rules18xx.engine.game.privates import NotForSale, StayOpen
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.tiles import BlockHexes, TerrainDiscount
from rules18xx.engine.mechanics.powers import events, standing
from rules18xx.engine.mechanics.powers.homes import AnyHome
from rules18xx.engine.mechanics.powers.markers import CityMarkers
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles

# An effect's fields in YAML are its constructor's arguments.
EFFECTS: dict[str, type[Effect]] = {
    "block_hexes": BlockHexes,
    "terrain_discount": TerrainDiscount,
    "not_for_sale": NotForSale,
    "stay_open": StayOpen,
    "lay_tiles": LayTiles,
    "exchange_for_share": events.ExchangeForShare,
    "give_share": events.GiveShare,
    "give_presidency": events.GivePresidency,
    "retire_pool_share": events.RetirePoolShare,
    "close": events.Close,
    "close_privates": events.ClosePrivates,
    "set_income": events.SetIncome,
    "export_train": events.ExportTrain,
    "end_game": events.TriggerEnd,
    "lay_after_upgrade": standing.LayAfterUpgrade,
    "terrain_reward": standing.TerrainReward,
    "bridges": standing.Bridges,
    "pass_full_cities": standing.PassFullCities,
    "last_run": standing.LastRun,
    "lone_train_stops": standing.LoneTrainStops,
    "extra_trains": standing.ExtraTrains,
    "city_markers": CityMarkers,
    "any_home": AnyHome,
}


def build_powers(ruleset: Ruleset, rule: str, written: Mapping[str, Any]) -> tuple[Power, ...]:
    """The powers written under the key `rule`, by id."""
    blocks = ruleset.get("private_blocks_hex") is not False or rule != "privates"
    return tuple(
        Power(
            rule,
            frozenset(power["when"]),
            _effect(power["do"]),
            Condition(**power.get("if", {})),
            power.get("uses"),
        )
        for power in written.values()
        if blocks or power["do"]["kind"] != "block_hexes"
    )


def _effect(written: Mapping[str, Any]) -> Effect:
    fields = {k: tuple(v) if isinstance(v, list) else v for k, v in written.items() if k != "kind"}
    return EFFECTS[written["kind"]](**fields)


def build_events(ruleset: Ruleset) -> tuple[Power, ...]:
    """The title's own powers: those that its rule keys stand for, then its `events`."""
    return (*_implied(ruleset), *build_powers(ruleset, "events", ruleset.get("events", {})))


def _implied(ruleset: Ruleset) -> Iterator[Power]:
    if closing := moment(ruleset.get("privates_close", "never")):
        yield _at(closing, "privates_close", events.ClosePrivates())
    if isinstance(export := ruleset.get("train_export"), dict):
        trains = None if export["trains"] == "any" else tuple(export["trains"])
        effect = events.ExportTrain(trains, tuple(export["all_of"]))
        yield Power("train_export", frozenset(export["after"]), effect)
    if (timing := ruleset.get("last_phase_end", "nothing")) != "nothing":
        last = Moment(phase=list(ruleset.need("phases"))[-1])
        yield _at(last, "last_phase_end", events.TriggerEnd(timing, "last_phase"))


def _at(when: Moment, rule: str, effect: Effect) -> Power:
    trigger = "phase_starts" if when.phase else "first_train"
    return Power(rule, frozenset({trigger}), effect, Condition(phase=when.phase, train=when.train))
