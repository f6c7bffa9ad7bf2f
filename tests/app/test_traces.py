"""Every recorded game, against the trace of the site's own engine.

`pytest tests/app/test_traces.py -k 1846` runs one title's games.
"""

from collections import Counter

import pytest
from recorded import needs_records
from traces import check_game, recorded_games

pytestmark = needs_records
GAMES = recorded_games()
# Runs that the site paid against its own rules, by game and action, each with the reason.
WRONGLY_PAID = {
    # Each run through Corpus Christi (M8) was paid 10 less than the site's present map gives.
    "18Texas/65394.json": (386, 390, 417, 421, 439, 442, 460, 463),
}

# What the site let through, by game and rule. docs/replay.md counts these, and no game has others.
WARNINGS = {
    "1889/233.json": {"upgrade_rule": 5},
    "1889/319.json": {"upgrade_rule": 3},
    "18Chesapeake/2593.json": {"upgrade_rule": 1},
    "18Texas/65394.json": {"routes": 8},
    "1870/34110.json": {"destinations": 1},
    "1856/hs_kembbzhz_1614998324.json": {"destinations": 1},
    "1822/204885.json": {"trains": 2, "destination_bonus": 3},
    "1822/36685.json": {"trains": 1},
    "1822MRS/186929.json": {"trains": 4, "destination_bonus": 3},
    "1822MRS/2227.json": {"privates": 1},
    "1822NRS/199403.json": {"trains": 10, "destination_bonus": 9},
}


@pytest.mark.parametrize("game", GAMES, ids=[game["file"].removesuffix(".json") for game in GAMES])
def test_every_action_and_the_result_match(game):
    follower = check_game(game)
    assert Counter(breach.rule for breach in follower.breaches) == WARNINGS.get(game["file"], {})
    if game.get("route_format") != 1:
        warnings = [str(b) for b in follower.breaches if b.action in follower.paid_as_stored]
        excused = list(WRONGLY_PAID.get(game["file"], ()))
        assert follower.paid_as_stored == excused, "\n".join(["revenue not recomputed", *warnings])
