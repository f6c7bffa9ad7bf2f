"""Builds the auction of a presidency."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.bid_start import is_named
from rules18xx.compiler.build.registry import mechanic, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.charter_auction import (
    LaunchRules,
    OpenAuction,
    ReplayWithoutLaunch,
)


def launch_rules(terms: Terms) -> LaunchRules:
    auction = terms.at("launch_auction")
    return LaunchRules(
        kind=auction.name("company"),
        min_bid=auction.number("min_bid"),
        step=auction.number("step"),
        columns=auction.number("columns"),
        bids_at_limit=auction.says("at_limit", "allowed"),
        credits_winner=auction.says("counts_for", "winner"),
    )


@mechanic("starting_price")
def charter_auction(terms: Terms) -> Iterator[object]:
    if terms.says("starting_price", "from_bid") and not is_named(terms):
        yield OpenAuction(launch_rules(terms))


@step("replay_without_launch", (("players", "after"),))
def replay_without_launch(terms: Terms) -> Step:
    return ReplayWithoutLaunch(launch_rules(terms))
