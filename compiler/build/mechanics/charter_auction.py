"""Builds the auction of a presidency."""

from rules18xx.compiler.build.registry import (
    step,
)
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.charter_auction import LaunchRules, ReplayWithoutLaunch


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


@step("replay_without_launch", (("players", "after"),))
def replay_without_launch(terms: Terms) -> Step:
    return ReplayWithoutLaunch(launch_rules(terms))
