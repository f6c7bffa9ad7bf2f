"""Most of what a report puts first has a witness."""

import pytest
from witness_coverage import PAIRS, share

import rules18xx
from rules18xx.compiler.build import reuse
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.cases.scenarios.neutral import on_neutral_game


def test_seven_of_a_reports_first_ten_differences_have_a_witness(sample):
    shares = {pair: share(pair) for pair in sample(PAIRS, 5)}
    assert min(shares.values()) >= 0.7, shares


@pytest.mark.parametrize("key", ["loans", "float_percent", "tile_lays", "first_sale", "market"])
def test_a_game_built_from_kept_parts_is_the_game_built_afresh(key):
    titles = [rules18xx.load(id_, 4) for id_ in ("1830", "1856", "1846")]
    for title in titles:
        for other in ("bank_size", "pool_limit"):
            try_game(on_neutral_game(title, other), only=other)
        kept = try_game(on_neutral_game(title, key), only=key).rules
        reuse._KEPT.clear()
        fresh = try_game(on_neutral_game(title, key), only=key).rules
        assert repr(kept and (kept.corporations, kept.shares)) == repr(
            fresh and (fresh.corporations, fresh.shares)
        )
        assert [type(part) for part in (kept.parts if kept else ())] == [
            type(part) for part in (fresh.parts if fresh else ())
        ]
