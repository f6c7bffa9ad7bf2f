"""Bots play whole games through the legal actions."""

from dataclasses import dataclass, replace
from statistics import median

import pytest
from tables import rules_of, start

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.bots import record
from rules18xx.engine.bots.match import choose, moves
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.bots.record import play_recorded
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Bankrupt, EndGame, Pass, RunRoutes
from rules18xx.engine.game.play import apply, legal_actions, new_game, result
from rules18xx.engine.game.rounds import Step


# The fewest and most operating rounds among the finished games recorded on 18xx.games.
@pytest.mark.parametrize(
    ("title", "fewest", "most"), [("1889", 10, 17), ("1830", 10, 19), ("18chesapeake", 9, 14)]
)
def test_games_are_about_as_long_as_recorded_ones(title, fewest, most):
    games = [play_recorded(start(title, 4, seed=seed))[0] for seed in range(5)]
    assert fewest <= median(game.operating_rounds for game in games) <= most
    assert all(game.permanent and game.end in ("bank", "bankrupt") for game in games)


@pytest.mark.parametrize(
    ("spec", "players", "used"),
    [
        ("1889", 2, {"bid", "par", "buy_share", "lay_tile", "place_station", "buy_train"}),
        ("1830", 6, {"par", "dividend", "buy_private"}),
        ("lost-atlas+short+headquarters", 3, {"propose_merger", "place_headquarters"}),
        ("lost-atlas+hostile-mergers+cut-throat", 4, {"vote", "issue_share"}),
        ("lost-atlas+micro", 2, {"bid_to_launch", "take_charter", "run_routes"}),
    ],
)
def test_every_action_is_a_listed_one_and_they_replay_to_the_same_end(spec, players, used):
    state, twin = start(spec, players, seed=3), start(spec, players, seed=3)
    game, actions = play_recorded(state)
    for action in actions:
        assert action in legal_actions(twin)
        apply(twin, action)
    assert (twin.end, list(result(twin).values())) == (game.end, game.worth)
    assert used <= {action.name for action in actions}


def test_the_seed_alone_decides_a_game():
    first, again, other = (play_recorded(start("lost-atlas+micro", 2, seed=n)) for n in (1, 1, 2))
    assert first == again
    assert first[1] != other[1]


def test_the_record_of_revenue_agrees_with_the_log():
    state = start("lost-atlas+micro", 3, log=True)
    game, _ = play_recorded(state)
    lines = [entry.text for entry in state.log if entry.rule == "dividend"]
    paid = sum(int(line.split(":")[0].split()[-1]) for line in lines)
    assert sum(game.revenue) == sum(game.revenue_by_round) == paid > 0
    assert len(game.revenue_by_round) == game.operating_rounds == 8


def test_a_game_that_no_rule_ends_is_capped(write, monkeypatch):
    monkeypatch.setattr(record, "MOST_OPERATING_ROUNDS", 4)
    endless = write("endless.yaml", 'id: endless\nextends: "1889"\nbank_size: 900000\n')
    game, _ = play_recorded(new_game(build_game(load(endless, 3))))
    assert (game.end, game.operating_rounds) == ("cap", 4)


def test_players_too_poor_to_do_anything_do_not_hang():
    game, _ = play_recorded(new_game(replace(rules_of("1889"), starting_cash=1)))
    assert game.end in ("cap", "stalemate", "bank", "bankrupt")


@dataclass(frozen=True)
class Riddle(Step):
    """A step that no bot knows, which cannot be declined."""

    name = "riddle"
    handles = (RunRoutes,)
    offers: tuple

    def waiting(self, state):
        return "Ann"

    def actions(self, state):
        return self.offers

    def objections_to_pass(self, state):
        return [RuleError("riddle", "it must be answered")]

    def apply(self, state, action):
        self.finish(state)


def test_an_unknown_step_is_answered_and_play_goes_on():
    state = start()
    state.interrupt(Riddle((Bankrupt("Ann"), RunRoutes("Ann"))))
    flow.settle(state)
    played = moves(state, 0)
    assert (next(played), next(played).name) == (RunRoutes("Ann"), "bid")


def test_a_step_with_no_way_on_is_reported_as_stuck():
    state = start()
    state.interrupt(Riddle(()))
    flow.settle(state)
    record = play_recorded(state)[0]
    assert record.end == "stuck" and record.why_stuck.endswith("it must be answered")


def test_unknown_choices_are_declined_where_that_is_allowed():
    assert choose(Outlook(start(), 0), [EndGame("Ann"), Pass("Ann")]) == Pass("Ann")


def test_a_private_with_no_face_value_is_never_offered_to_a_corporation(write):
    free = write("free.yaml", 'extends: "1889"\nbank_size: 3000\nprivates: {TR: {price: 0}}\n')
    game, actions = play_recorded(new_game(build_game(load(free, 4))))
    assert game.end in ("bank", "bankrupt")
    sold = {action.private for action in actions if action.name == "buy_private"}
    assert sold and "TR" not in sold


@pytest.mark.parametrize("bots", [(), ["strong", "quick", "quick"]], ids=["quick", "strong"])
def test_no_bot_takes_a_rivals_train_or_private(bots):
    state = start("1889", 3, seed=0)
    before, trades = state.copy(), 0
    for action in moves(state, 0, bots):
        if action.name == "buy_train" and action.source in before.corporations:
            seller, buyer = (before.corporations[name] for name in (action.source, action.by))
            assert seller.president == buyer.president
            trades += 1
        elif action.name == "buy_private":
            owner = before.privates[action.private].owner
            assert owner == before.corporations[action.by].president
            trades += 1
        before = state.copy()
    assert trades and state.end
