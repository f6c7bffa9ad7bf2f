"""Builds the effects that happen on an event, and the rule keys that stand for one."""

from collections.abc import Iterator

from rules18xx.compiler.build.ending import TIMINGS
from rules18xx.compiler.build.powers import power_at
from rules18xx.compiler.build.registry import effect, plain_effects, title_powers
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect, Power
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.powers import events

_EXPORT_TRIGGERS = {
    "cycle_ends": "cycle_ends",
    "operating_round": "operating_round_ends",
    "auction_stalls": "auction_stalls",
}

plain_effects(close_privates=events.ClosePrivates, release_reserve_train=events.ReleaseReserveTrain)
plain_effects(
    "privates",
    close=events.Close,
    set_income=events.SetIncome,
)


@effect("export_train")
def export_train(do: Terms) -> Effect:
    return do.into(events.ExportTrain, start=None, until=None)


@effect("end_game")
def end_game(do: Terms) -> Effect:
    return do.into(events.TriggerEnd, timing=do.choice("timing", TIMINGS))


@title_powers("privates_close")
def privates_close(terms: Terms) -> Iterator[Power]:
    if terms.says("privates_close", "nationalised", "owner_choice", "on_use"):
        return
    if closing := terms.moment("privates_close"):
        yield power_at(closing, "privates_close", events.ClosePrivates())


@title_powers("train_export")
def train_export(terms: Terms) -> Iterator[Power]:
    if export := terms.part("train_export"):
        trains = None if export.says("trains", "any") else export.names("trains")
        exporting = events.ExportTrain(
            trains, export.names("all_of"), export.moment("from"), export.moment("until")
        )
        after = [each.choice("", _EXPORT_TRIGGERS) for each in export.items("after")]
        yield Power("train_export", frozenset(after), exporting)


@title_powers("last_phase_end")
def last_phase_end(terms: Terms) -> Iterator[Power]:
    timings = {"nothing": None, "three_rounds": TIMINGS["this_round"], **TIMINGS}
    if timing := terms.choice("last_phase_end", timings):
        more = 3 if terms.says("last_phase_end", "three_rounds") else 0
        last = Moment(phase=list(terms.ruleset.need("phases"))[-1])
        stated = terms.value("last_set_rounds") if timing == "next_set" else ()
        lengths = (stated,) if isinstance(stated, int) else tuple(stated)
        early = timing == "next_set" and terms.flag("first_round_makes_last_set")
        ending = events.TriggerEnd(timing, "last_phase", None, lengths, early, more)
        yield power_at(last, "last_phase_end", ending)
