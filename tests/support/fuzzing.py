"""Spoilt files put through the real commands. A trial fails only by raising, or by never ending."""

import json
from functools import cache
from itertools import islice
from pathlib import Path

import yaml
from command_line import run
from mutations import mutated, mutated_rules, mutated_text

import rules18xx
from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.bots.match import moves
from rules18xx.engine.game.play import new_game

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
ISLE = EXAMPLES / "tutorial/isle.yaml"
ROUND = EXAMPLES / "rounds/three-67s.yaml"
POSITION = EXAMPLES / "positions/towns-and-twins.yaml"
PLAYABLE = [str(ISLE), "1830", "1889", "18chesapeake", "lost-atlas"]
CATALOGUED = ["1846", "1867", "1817", "1860", "1835", "1822"]

OPTIONS = {
    "id": "mine",
    "name": "Mine",
    "aliases": ["my game"],
    "extends": "1846",
    "source": {"work": "Club rules", "revision": "2"},
    "pool_limit": {
        "state": "disputed",
        "readings": [{"value": 50, "source": "rulebook"}, {"like": "1830"}],
        "assume": 50,
    },
    "float_percent": {"like": "rest", "note": "As usual."},
    "modes": {
        "full": {"default": True},
        "quick": {"bank_size": 4000, "requires": {"players": [3]}},
    },
    "options": {
        "late": {"summary": "Late.", "float_percent": 60, "requires": {"rules": ["trains"]}},
        "sprint": {"requires": {"mode": ["quick"]}, "includes": ["late"], "excludes": ["late"]},
    },
    "by_players": {"4-5": {"trains": {"2": {"count": 7}, "6": {"delete": True}}}},
}
LOG = {
    "id": 1,
    "title": "1889",
    "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Ben"}],
    "settings": {"seed": 7, "optional_rules": []},
    "actions": [
        {"id": number, "entity": entity, "entity_type": "player", **fields}
        for number, (entity, fields) in enumerate(
            [
                (1, {"type": "bid", "company": "TR", "price": 20}),
                (2, {"type": "bid", "company": "MF", "price": 30}),
                (2, {"type": "undo"}),
                (2, {"type": "redo"}),
                (1, {"type": "bid", "company": "ER", "price": 40}),
                (2, {"type": "bid", "company": "SMR", "price": 50}),
                (1, {"type": "bid", "company": "DR", "price": 60}),
                (2, {"type": "par", "corporation": "IR", "share_price": "65,5,3"}),
                (1, {"type": "buy_shares", "shares": ["IR_1"], "percent": 10}),
            ],
            1,
        )
    ],
}

loaded = cache(load)


@cache
def data_of(path):
    return json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))


@cache
def saved_game(spec, actions=120):
    """The start of a game between bots."""
    players = ["Ann", "Ben", "Cy"]
    played = islice(moves(new_game(build_game(load(spec, 3)), players, 1), 1), actions)
    actions = [action.to_data() for action in played]
    return {"format": 2, "ruleset": spec, "players": players, "seed": 1, "actions": actions}


@cache
def saved_map():
    return json.loads(json.dumps(yaml.safe_load(rules18xx.make_map("lost-atlas+short").yaml)))


def saved(folder, data, random, name="case"):
    """`data` in a file, as JSON or YAML."""
    path = folder / f"{name}.{random.choice(['json', 'yaml'])}"
    is_json = path.suffix == ".json"
    path.write_text(json.dumps(data) if is_json else yaml.safe_dump(data, sort_keys=False), "utf-8")
    return path


def answers(*arguments):
    """Whether the command did its job. If not, it must have said why."""
    result = run(*arguments)
    assert result.exit_code in (0, 1, 2)
    assert result.exit_code == 0 or result.stderr or result.stdout
    return result.exit_code == 0


def rules(random, folder):
    parent = random.choice(PLAYABLE + CATALOGUED)
    path = saved(folder, {"extends": parent, **mutated_rules(loaded(parent), random)}, random)
    if answers("show", path):
        answers("check", path)
        answers("order", ROUND, "--title", path)
        answers("routes", POSITION, "--title", path)
        answers("compare", parent, path, "-o", folder / random.choice(["a.html", "a.md", "a.txt"]))


def games(random, folder):
    """Whatever `check` lets through, the engine plays."""
    parent = random.choice(PLAYABLE)
    path = saved(folder, {"extends": parent, **mutated_rules(loaded(parent), random)}, random)
    if answers("check", path, "--players", 3):
        answers("playtest", path, "--players", 3, "--games", 1, "--workers", 1)


def heads(random, folder):
    path = saved(folder, mutated(OPTIONS, random), random)
    answers("check", path)
    answers("show", f"{path}+{random.choice(['late', 'sprint', 'quick'])}")
    answers("options", path)
    answers("show", f"1830+{path}")


def positions(random, folder):
    sample = data_of(random.choice(sorted((EXAMPLES / "positions").glob("*.yaml"))))
    path = saved(folder, mutated(sample, random), random)
    answers("routes", path, "-o", folder / "a.svg")


def rounds(random, folder):
    move = {"after": "C&O", "company": "NYC", "price": 71, "row": 4, "column": 6, "stack": 0}
    sample = data_of(ROUND) | {"market": [[60, 67, None], [50, 60]], "moves": [move]}
    path = saved(folder, mutated(sample, random), random)
    if answers("order", path, "--title", random.choice(PLAYABLE + CATALOGUED)):
        answers("compare", "1846", "1867", "--round", path, "-o", folder / "a.html")


def scenarios(random, folder):
    sample = data_of(random.choice(sorted(ISLE.parent.glob("*.test.yaml"))))
    answers("test", saved(folder, mutated(sample, random), random), "--title", ISLE)


def maps(random, folder):
    path = saved(folder, mutated(saved_map(), random), random)
    answers("map", f"lost-atlas+{path}", "-o", folder / "a.svg")


def saved_games(random, folder):
    answers("replay", saved(folder, mutated(saved_game(random.choice(PLAYABLE)), random), random))


def logs(random, folder, sample=LOG):
    answers("replay", saved(folder, mutated(sample, random), random), "--log")


def texts(random, folder):
    """Mistakes of typing, and not of meaning."""
    command, sample = random.choice(
        [("check", OPTIONS), ("order", data_of(ROUND)), ("replay", LOG)]
    )
    path = saved(folder, sample, random)
    path.write_text(mutated_text(path.read_text("utf-8"), random), "utf-8", errors="surrogatepass")
    answers(command, path)


TRIALS = [rules, games, heads, positions, rounds, scenarios, maps, saved_games, logs, texts]
