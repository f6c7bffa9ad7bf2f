"""Most of what a report puts first has a witness."""

import pytest
from witness_coverage import PAIRS, share

import rules18xx
from rules18xx.compiler.build import reuse
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.cases.scenarios.neutral import on_neutral_game
from rules18xx.reports.compare.comparison import compare_rules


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


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("float_move", "none", "right"),
        ("company_limit", "none", "3"),
        ("special_tiles", "[]", '["9"]'),
        ("blocked_rise", "stays", "restacks"),
        ("dividend_rounding", "down", "up"),
        ("emergency_issue", "none", "{spaces_lower: 1}"),
        ("trade_in_at_limit", "true", "false"),
        ("pool_trains_rust", "true", "false"),
        ("pool_limit_exceptions", "none", "{emergency: true}"),
        ("bank_breaks_at", "below_zero", "zero"),
        ("bank_recovers", "true", "false"),
        ("bank_pays_starting_cash", "true", "false"),
        ("last_train_end", "nothing", "this_set"),
        ("player_debt", "{at_once: 50, each_stock_round: 50}", "{at_once: 0, each_stock_round: 0}"),
        ("neutral_stations", "none", "{companies: all}"),
        ("small_payout_restacks", "true", "false"),
    ],
)
def test_a_rule_on_which_few_titles_differ_has_a_witness_too(write, key, one, other):
    files = (
        write(f"{name}.yaml", f"id: {name}\n{key}: {v}") for name, v in (("a", one), ("b", other))
    )
    (difference,) = compare_rules(list(map(rules18xx.load, files))).differences
    assert difference.witness and difference.witness.exhibit.differs
