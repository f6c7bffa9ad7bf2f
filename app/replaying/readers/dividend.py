"""Paying and withholding."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.game.actions import Action, Dividend
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.site import Site


@reads("dividend", Dividend)
def dividend(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    kind = site.id(logged, "kind")
    yield Dividend(site.actor(state, logged), "partial" if kind == "half" else kind)


def _ends_alike(rules: GameRules) -> bool:
    return rules.end.top_of_market == rules.end.bank_in_operating == "this_round"


@reads("dividend", Dividend, game=_ends_alike)
def dividend_with_two_endings(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """Of one payout that breaks the bank and reaches the top price, the site names the price."""
    company, was_open = state.corporations.get(site.actor(state, logged)), state.ending is None
    yield from dividend(site, state, logged)
    is_on_top = company and company.space and "ends_game" in company.space.zones
    if was_open and is_on_top and state.ending:
        state.ending = replace(state.ending, reason="stock_market", rule="top_of_market")
        state.end = state.end and "stock_market"
