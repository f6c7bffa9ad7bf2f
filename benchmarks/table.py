"""What a move costs at the browser table, early and late in a long game.

    python benchmarks/table.py [TITLE...]

Bots play a whole game. Its moves are then made at the table as people would make them: each is
sent, saved, and answered with the next page. The figures are mean CPU time for a move in the first
and the last tenth of the game, so the bots' thinking is not in them.
"""

import json
import re
import sys
import tempfile
import time
from statistics import mean

from rules18xx import load
from rules18xx.compiler.build.game import build_game
from rules18xx.engine.bots.match import moves
from rules18xx.engine.game.play import new_game
from rules18xx.web.server import create_app

PLAYERS, SEED = ["Ann", "Ben", "Cleo", "Dev"], 1
OWN_PAGE = {"Origin": "http://localhost"}


def costs(title: str) -> list[float]:
    """CPU seconds for each move of one game."""
    actions = list(moves(new_game(build_game(load(title, len(PLAYERS))), PLAYERS, SEED), SEED))
    with tempfile.TemporaryDirectory() as folder:
        client, taken = create_app(folder).test_client(), []
        form = {"spec": title, "player": PLAYERS, "seed": SEED}
        path = client.post("/games", data=form, headers=OWN_PAGE).location
        page = client.get(path)
        for action in actions:
            version = re.search(r'name="version" value="([^"]*)"', page.text)[1]
            form = {"action": json.dumps(action.to_data()), "version": version}
            start = time.process_time()
            page = client.post(path, data=form, headers=OWN_PAGE, follow_redirects=True)
            taken.append(time.process_time() - start)
            assert page.status_code == 200, action
        return taken


if __name__ == "__main__":
    print("| Title | Moves | Early | Late | Ratio | Slowest |\n|---|---|---|---|---|---|")
    for title in sys.argv[1:] or ["1889", "1830", "1846", "1817"]:
        taken = [1000 * each for each in costs(title)]
        early, late = mean(taken[: len(taken) // 10]), mean(taken[-(len(taken) // 10) :])
        figures = f"{early:.0f} ms | {late:.0f} ms | {late / early:.1f} | {max(taken):.0f} ms"
        print(f"| {title} | {len(taken):,} | {figures} |", flush=True)
