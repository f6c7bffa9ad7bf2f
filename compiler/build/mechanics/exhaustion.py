"""Builds the endings that come when companies or trains run out."""

from collections.abc import Iterator

from rules18xx.compiler.build.ending import TIMINGS
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.companies.exhaustion import (
    EndWhenAllClosed,
    EndWhenIdle,
    EndWithLastTrain,
)


@mechanic("all_closed_end")
def all_closed(terms: Terms) -> Iterator[object]:
    if terms.flag("all_closed_end"):
        yield EndWhenAllClosed()


@mechanic("idle_end")
def idle(terms: Terms) -> Iterator[object]:
    if cycles := terms.number("idle_end", never=None):
        yield EndWhenIdle(cycles)


@mechanic("last_train_end")
def last_train(terms: Terms) -> Iterator[object]:
    timings = {"nothing": None, "this_set": TIMINGS["this_set"], "next_set": TIMINGS["next_set"]}
    if timing := terms.choice("last_train_end", timings):
        yield EndWithLastTrain(timing)
