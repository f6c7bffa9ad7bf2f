"""Every recorded game of a playable title, against the trace of the site's own engine.

`pytest tests/app/test_traces.py -k 1846` runs one title's games; `-rs` says why any is skipped.
"""

from functools import cache

import pytest
from recorded import needs_records
from traces import check_game, recorded_games

from rules18xx.compiler.build.game import obstacles
from rules18xx.compiler.resolve.load import Resolver

pytestmark = needs_records
GAMES = recorded_games()
# Runs that the site paid against its own rules, by game and action, each with the reason.
WRONGLY_PAID = {
    # Each run through Corpus Christi (M8) was paid 10 less than the site's present map gives.
    "18Texas/65394.json": (386, 390, 417, 421, 439, 442, 460, 463),
}


@cache
def first_obstacle(title):
    return next((found.message for found in obstacles(Resolver(title).resolve())), None)


@pytest.mark.parametrize("game", GAMES, ids=[game["file"].removesuffix(".json") for game in GAMES])
def test_every_action_and_the_result_match(game):
    if "export_title" in game and (obstacle := first_obstacle(game["export_title"])):
        pytest.skip(f"{game['export_title']} is not playable: {obstacle}")
    follower = check_game(game)
    if game.get("route_format") != 1:
        warnings = [str(b) for b in follower.breaches if b.action in follower.paid_as_stored]
        excused = list(WRONGLY_PAID.get(game["file"], ()))
        assert follower.paid_as_stored == excused, "\n".join(["revenue not recomputed", *warnings])
