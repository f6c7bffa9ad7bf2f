"""Intervals against published tables, and the verdict on made-up games."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.compiler.resolve.load import load
from rules18xx.engine.bots.record import Record
from rules18xx.reports.playtests.intervals import Sums, mean_interval, rate_interval, t_critical
from rules18xx.reports.playtests.tally import Tally

RULES = load("1889", 3)


def sums_of(values):
    sums = Sums()
    for value in values:
        sums.add(value)
    return sums


def made_up(chance, rounds=12):
    length = rounds + chance.randint(-3, 3)
    worth = [round(chance.gauss(4000, 900)) for _ in range(3)]
    phases = {"2": 0, "3": chance.randint(2, 4)} | ({"4": 6} if chance.random() < 0.7 else {})
    end = "bankrupt" if chance.random() < 0.2 else "bank"
    revenue = [chance.randrange(5000) for _ in worth]
    winners = [worth.index(max(worth))]
    return Record(
        0,
        end,
        length,
        length // 2,
        phases,
        True,
        [9] * length,
        revenue,
        worth,
        winners,
        end != "bank",
    )


def with_parts(chance, stronger=1.0):
    """A game whose companies are alike but for luck, unless AR is so many times `stronger`."""
    companies = {
        name: {
            "started": 1,
            "earning_power": round(chance.gauss(100, 25) * (stronger if name == "AR" else 1)),
            "return": round(chance.gauss(400, 150)),
            "owner": chance.randrange(3),
        }
        for name in RULES.get("corporations")
    }
    return replace(made_up(chance), parts={"companies": companies})


def tallied(pairs):
    tally = Tally([RULES] * len(pairs[0]))
    for pair in pairs:
        tally.add(pair, [None])
    return tally.result(seed=0)


@pytest.mark.parametrize(
    ("freedom", "alpha", "tabled"),
    [(1, 0.05, 12.706), (2, 0.05, 4.303), (9, 0.05, 2.262), (30, 0.01, 2.750), (120, 0.001, 3.373)],
)
def test_t_matches_the_tables(freedom, alpha, tabled):
    assert t_critical(freedom, alpha) == pytest.approx(tabled, abs=0.001)


def test_a_mean_has_the_textbook_interval():
    # Mean 3 and standard error √½, with four degrees of freedom: t is 2.776.
    estimate = mean_interval(sums_of([1, 2, 3, 4, 5]))
    assert (estimate.low, estimate.high) == pytest.approx((1.037, 4.963), abs=0.001)


def test_a_rate_of_none_in_ten_may_still_be_over_a_quarter():
    estimate = rate_interval(Sums(), 10)
    assert (estimate.low, estimate.high) == pytest.approx((0, 0.2775), abs=0.0001)


@given(st.lists(st.integers(-(10**9), 10**9), min_size=2), st.randoms())
def test_an_interval_holds_its_mean_whatever_the_order(values, chance):
    estimate = mean_interval(sums_of(values))
    chance.shuffle(values)
    assert estimate == mean_interval(sums_of(values))
    assert estimate.low <= sum(values) / len(values) <= estimate.high


def test_chance_alone_seldom_shows_an_effect_in_any_measure():
    # Without the correction for many measures, over half of these runs would show one.
    chance = random.Random(0)
    runs = [tallied([(made_up(chance), made_up(chance)) for _ in range(25)]) for _ in range(100)]
    assert sum(bool(run.effects) for run in runs) <= 10


def test_a_real_difference_is_found_and_named():
    chance = random.Random(1)
    result = tallied([(made_up(chance, 8), made_up(chance, 12)) for _ in range(40)])
    assert {measure.id for measure in result.effects} >= {"operating_rounds", "stock_rounds"}
    assert result.effects[0].effect.low < -4 < result.effects[0].effect.high
    assert "shorter" in result.verdict


def test_three_games_prove_nothing_even_if_they_agree():
    games = [made_up(random.Random(seed)) for seed in range(3)]
    longer = [replace(game, operating_rounds=game.operating_rounds + 5) for game in games]
    assert "no detectable effect" in tallied(list(zip(longer, games, strict=True))).verdict


def test_a_cap_is_called_a_cap():
    result = tallied([(replace(made_up(random.Random(0)), end="cap"),)])
    assert result.endings == {"cap": 1}
    for report in (result.to_text().replace("\n", " "), result.to_html()):
        assert "Stopped at the cap, not by a rule" in report
        assert "no rule ended 1 of the games" in report


def test_a_phase_that_only_one_side_reaches_is_still_reported():
    game = made_up(random.Random(0))
    result = tallied(
        [(replace(game, phases={"2": 0, "D": 9}), replace(game, phases={"2": 0}))] * 30
    )
    measures = {measure.id: measure for measure in result.measures}
    assert measures["phase_reached.D"].detected
    assert measures["phase_arrival.D"].effect is None
    assert measures["phase_reached.5"].value.mean == 0
    assert "Phase D" in result.to_html()


def test_chance_alone_seldom_singles_out_a_company():
    chance = random.Random(2)
    runs = [
        tallied([(with_parts(chance), with_parts(chance)) for _ in range(15)]) for _ in range(30)
    ]
    assert sum(bool(run.standouts or run.effects) for run in runs) <= 4


def test_a_far_stronger_company_stands_out_and_a_slightly_stronger_one_never_does():
    chance = random.Random(3)
    far = tallied([(with_parts(chance, 1.6),) for _ in range(30)])
    assert [(each.id, each.measure) for each in far.standouts] == [("AR", "earning_power")]
    assert not tallied([(with_parts(chance, 1.1),) for _ in range(400)]).standouts


def test_what_stands_out_under_the_base_too_is_not_put_down_to_the_change():
    chance = random.Random(4)
    assert not tallied([(game := with_parts(chance, 2), game) for _ in range(30)]).standouts


def test_an_owner_is_placed_by_final_worth_in_the_games_that_have_one():
    game = replace(made_up(random.Random(0)), worth=[30, 10, 20], winners=[0])
    figures = [{"bought": 1, "owner": 0}, {"bought": 1, "owner": 1}, {"bought": 0}]
    result = tallied([(replace(game, parts={"privates": {"TR": each}}),) for each in figures])
    means = {id_: each.value.mean for id_, each in result.privates["TR"].items() if each.value}
    assert means == {"bought": pytest.approx(2 / 3), "owner_wins": 0.5, "owner_place": 2}
