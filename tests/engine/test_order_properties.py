from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.engine.order import RANKINGS, TIE_BREAKS, Company, Group, OrderPolicy, Round
from rules18xx.engine.order.holes import Hole, open_spaces, stack_is_open
from rules18xx.engine.order.ranking import stack_first

small = st.integers(0, 2)
rankings = st.sampled_from(list(RANKINGS.values()))
policies = st.builds(
    OrderPolicy,
    groups=st.tuples(
        st.builds(Group, st.just(("minor",)), rankings), st.builds(Group, by=rankings)
    ),
    ties=st.lists(st.sampled_from(list(TIE_BREAKS.values())), max_size=3).map(tuple),
    first_round=st.sampled_from(["normal", "lowest_price_first", "reversed"]),
)
facts = st.builds(Company, st.just(""), st.sampled_from(["major", "minor"]), *[small] * 10)
fields = st.lists(facts, min_size=1, max_size=6).map(
    lambda companies: tuple(replace(c, id=f"C{n}") for n, c in enumerate(companies))
)
BY_PRICE = (Group(by=RANKINGS["price"]),)


@given(policies, fields, st.integers(1, 2), st.randoms(use_true_random=False))
def test_everyone_runs_once_however_the_round_is_listed(policy, companies, number, rng):
    places = policy.order(Round(companies, (), number))
    shuffled = policy.order(Round(tuple(rng.sample(companies, len(companies))), (), number))
    assert sorted(place.company for place in places) == sorted(c.id for c in companies)
    assert [p.company for p in places] == [p.company for p in shuffled]


@given(policies, fields, st.integers(1, 2))
def test_putting_the_stack_first_changes_no_turn(policy, companies, number):
    tidied = replace(policy, ties=tuple(stack_first(policy.ties)))
    ours, theirs = (each.order(Round(companies, (), number)) for each in (policy, tidied))
    assert [(p.company, p.open_tie) for p in ours] == [(p.company, p.open_tie) for p in theirs]


@pytest.mark.parametrize(
    ("ties", "refines"),
    [
        ("rightmost top_of_stack par", True),
        ("rightmost highest_row top_of_stack", True),
        ("highest_row rightmost top_of_stack", False),
        ("rightmost par top_of_stack", False),
        ("rightmost bottom_of_stack", False),
    ],
)
def test_a_policy_refines_another_only_if_it_overturns_nothing(ties, refines):
    rest = OrderPolicy(BY_PRICE, (TIE_BREAKS["rightmost"], TIE_BREAKS["top_of_stack"]))
    policy = replace(rest, ties=tuple(TIE_BREAKS[name] for name in ties.split()))
    assert policy.refines(rest) is refines
    assert not replace(policy, resort="round_start").refines(rest)


@given(fields)
def test_price_order_never_rises(companies):
    prices = {company.id: company.price for company in companies}
    run = [prices[place.company] for place in OrderPolicy(BY_PRICE).order(Round(companies))]
    assert run == sorted(run, reverse=True)


def test_equal_prices_in_one_column_are_a_hole_until_the_row_decides():
    rows = [[70, 80], [60, 70], [60, 65]]
    rest = OrderPolicy(BY_PRICE, (TIE_BREAKS["rightmost"], TIE_BREAKS["top_of_stack"]))
    assert open_spaces(rest, rows) == [Hole(60, ((1, 0), (2, 0)))]
    assert open_spaces(replace(rest, ties=(*rest.ties, TIE_BREAKS["highest_row"])), rows) == []
    assert not stack_is_open(rest)
    assert stack_is_open(replace(rest, ties=rest.ties[:1]))
