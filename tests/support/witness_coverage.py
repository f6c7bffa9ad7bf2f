"""How many of a report's first differences have a witness. Run it for the figures in the manual.

python tests/support/witness_coverage.py
"""

import random
from functools import cache
from itertools import combinations
from statistics import mean

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.cases.scenarios.neutral import on_neutral_game
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError
from rules18xx.reports.compare.comparison import compare_rules
from rules18xx.reports.witnesses.search import find_witness

WELL_KNOWN = """1817 1822 1830 1835 1841 1846 1849 1856 1860 1861 1862 1867 1870 1880 1882 1889
    18al 18chesapeake 18eu 18mex""".split()  # noqa: SIM905
PAIRS = random.Random(14).sample(list(combinations(WELL_KNOWN, 2)), 60)
# Between them, these have the builders read every rule that they can.
VARIED = ("1889", "1817", "1822", "1846", "1856", "1867", "1870", "18eu", "18mex", "lost-atlas")

title = cache(load)


@cache
def keys_read():
    return {path[0] for id_ in VARIED for path in try_game(title(id_), True).ledger.read()}


@cache
def _playable(id_):
    return can_play(title(id_))


@cache
def answer_runs(id_, key):
    """Whether the engine has a strategy for this title's answer, on whatever game."""
    if _playable(id_):
        return True
    try:
        built = try_game(on_neutral_game(title(id_).at_some_count(), key), only=key)
    except InputError:
        return False
    return not any(problem.code == "cannot-run" for problem in built.ledger.obstacles)


@cache
def _differences(pair):
    found = compare_rules(list(map(title, pair)), witnesses=False).differences
    return [each.rule for each in found if each.rule in keys_read()]


@cache
def has_witness(pair, key):
    rulesets = tuple(map(title, pair))
    return find_witness(key, [rulesets], rulesets) is not None


def first_ten(pair, answers_too=True):
    """Of the differences in rules that run; with `answers_too`, where both answers do."""
    keys = _differences(pair)
    return [k for k in keys if not answers_too or all(answer_runs(t, k) for t in pair)][:10]


def share(pair, answers_too=True):
    return mean(has_witness(pair, key) for key in first_ten(pair, answers_too))


if __name__ == "__main__":
    for answers_too, which in ((True, "both answers run"), (False, "the rule runs")):
        shares = sorted((share(pair, answers_too), pair) for pair in PAIRS)
        short = sum(each < 0.7 for each, _ in shares)
        print(f"Where {which}: mean {mean(s for s, _ in shares):.0%}, {short} pairs under 70%")
        for each, pair in shares[:6]:
            lacking = [key for key in first_ten(pair, answers_too) if not has_witness(pair, key)]
            print(f"  {each:.0%} {' and '.join(pair)}: {', '.join(lacking)}")
