"""How often one strong bot beats three quick ones, with its seat rotated.

Usage: python benchmarks/strong_bot.py [--games N] [--seed S] [TITLE...]

The bot was tuned on seeds under 1,000. A shared win counts as a loss. Exits with 1 if it wins
under 40% of a title's games.
"""

import argparse
import sys
import time
from itertools import islice
from math import sqrt

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.bots.match import QUICK, STRONG, moves
from rules18xx.engine.bots.record import MOST_ACTIONS
from rules18xx.engine.game.play import new_game, winners
from rules18xx.engine.game.rules import GameRules

PLAYERS, TARGET, Z = 4, 0.4, 1.96


def wins(rules: GameRules, seed: int) -> bool:
    state, seat = new_game(rules, seed=seed), seed % PLAYERS
    bots = [STRONG if each == seat else QUICK for each in range(PLAYERS)]
    for _ in islice(moves(state, seed, bots), MOST_ACTIONS):
        pass
    return state.end is not None and winners(state) == [list(state.players)[seat]]


def wilson(won: int, games: int) -> str:
    middle, spread = won + Z**2 / 2, Z * sqrt(won * (games - won) / games + Z**2 / 4)
    return f"{(middle - spread) / (games + Z**2):.0%} to {(middle + spread) / (games + Z**2):.0%}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Sets one strong bot against three quick ones.")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("titles", nargs="*", default=["1889", "1830", "1846"])
    asked, missed = parser.parse_args(), False
    for title in asked.titles:
        rules, start = build_game(load(title, PLAYERS)), time.process_time()
        won = sum(wins(rules, asked.seed + game) for game in range(asked.games))
        seconds = (time.process_time() - start) / asked.games
        interval = wilson(won, asked.games)
        print(f"{title}: {won} of {asked.games} ({interval}), {seconds:.2f} CPU s each", flush=True)
        missed |= won < TARGET * asked.games
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
