"""Each order rule of the Rules Difference List, 4.1, on a case worked from its text."""

import pytest

from rules18xx.compiler.problems import InputError
from rules18xx.operations.order import order


def company(id_, price=None, row=0, column=0, stack=0, **facts):
    space = {} if price is None else {"price": price, "row": row, "column": column, "stack": stack}
    return {"id": id_, **space, **facts}


def run(title, *companies, number=3, moves=()):
    return order({"operating_round": number, "companies": companies, "moves": moves}, title)


THREE_67S = company("A", 67, 7, 6), company("B", 67, 5, 6), company("C", 67, 6, 6)
FALLING = company("A", 100, 0, 6), company("B", 90, 0, 5), company("C", 82, 0, 4)
FALL = [{"after": "A", "company": "B", "price": 71, "row": 3, "column": 5, "stack": 0}]
KINDS = (
    company("Major", 150, column=9),
    company("National", 200, column=12, kind="national"),
    company("Low", 50, column=1, kind="minor", number=1, order_slot=2),
    company("High", 80, column=4, kind="minor", number=2, order_slot=1),
    company("Private", kind="private", number=1),
)


@pytest.mark.parametrize("title", ["1889", "1850", "1856", "1835"])
def test_rest_goes_by_price_then_right_then_top(title):
    companies = (
        company("Under", 80, 0, 1, 1),
        company("Top", 80, 0, 1, 0),
        company("Right", 80, 1, 2),
        company("Dear", 90, 0, 2),
    )
    assert run(title, *companies).order == ["Dear", "Right", "Top", "Under"]


@pytest.mark.parametrize(
    "title", ["1830", "1830 v2", "1830Lummerland", "1830NL", "1899", "18Kaas", "18NL"]
)
def test_the_three_67s_go_from_the_top_and_say_so(title):
    result = run(title, *THREE_67S)
    assert result.order == ["B", "C", "A"]
    assert result.places[1].reason == "ties with A at 67; higher row"
    assert result.assumptions


def test_rest_leaves_the_three_67s_open():
    assert set(run("1856", *THREE_67S).places[0].open_tie) == {"A", "C"}


def test_dynamic_order_follows_a_fall_and_static_order_does_not():
    assert run("1830", *FALLING, moves=FALL).order == ["A", "C", "B"]
    assert run("1862", *FALLING, moves=FALL).order == ["A", "B", "C"]
    assert run("1862EA", *FALLING, moves=FALL).order == ["A", "C", "B"]


@pytest.mark.parametrize("title", ["1861", "1867", "18IN"])
def test_privates_minors_majors_then_the_state_railway(title):
    assert run(title, *KINDS).order == ["Private", "High", "Low", "Major", "National"]


@pytest.mark.parametrize(
    ("title", "minors"),
    [("1812", "High Low"), ("1822", "High Low"), ("18NY", "High Low"), ("18Ruhr", "Low High")],
)
def test_privates_then_minors_then_public_companies(title, minors):
    companies = [c for c in KINDS if c["id"] != "National"]
    assert run(title, *companies).order == ["Private", *minors.split(), "Major"]


def test_18oe_minors_and_regionals_follow_their_track_and_nationals_their_price():
    regional = company("Regional", kind="regional", order_slot=0)
    result = run("18OE", *KINDS[:4], regional)
    assert result.order == ["Regional", "High", "Low", "National", "Major"]


@pytest.mark.parametrize("title", ["1824", "1824 v2"])
def test_1824_runs_mountain_coal_and_pre_state_railways_first(title):
    kinds = ["major", "pre_state", "coal", "mountain"]
    companies = [company(kind, 100, kind=kind, number=1) for kind in kinds]
    assert run(title, *companies).order == kinds[::-1]


def test_1825_goes_by_par_then_formation_with_minors_last():
    companies = (
        company("Minor", 300, kind="minor", par=120, formed=1),
        company("Late", 200, par=76, formed=4),
        company("Early", 50, par=76, formed=3),
        company("Dear", 40, par=100, formed=5),
    )
    assert run("1825", *companies).order == ["Dear", "Early", "Late", "Minor"]


@pytest.mark.parametrize("title", ["1829", "1829 Mainline", "1853", "1853 v2", "Railroad Barons"])
def test_set_order_ignores_price(title):
    assert run(title, company("B", 200, number=2), company("A", 50, number=1)).order == ["A", "B"]


def test_1830bc_goes_by_fewest_shares_then_set_order():
    companies = [
        company(id_, shares_in_player_hands=shares, number=number)
        for id_, shares, number in [("A", 9, 1), ("B", 4, 3), ("C", 4, 2)]
    ]
    assert run("1830BC", *companies).order == ["C", "B", "A"]


def test_18ez_level_1_goes_round_the_table():
    companies = company("A", 200, seat=3), company("B", 50, seat=1), company("C", 90, seat=2)
    assert run("18EZ Level 1", *companies).order == ["B", "C", "A"]


def test_1846_reverses_prices_in_the_first_round_only_and_never_stacks():
    minors = company("M2", kind="minor", number=2), company("M1", kind="minor", number=1)
    majors = (
        company("A", 40, column=4),
        company("B", 80, column=8),
        company("C", 80, column=8, stack=1),
        company("D", 100, column=10),
    )
    assert run("1846", *minors, *majors, number=1).order == ["M1", "M2", "A", "B", "C", "D"]
    assert run("1846", *minors, *majors, number=2).order == ["M1", "M2", "D", "B", "C", "A"]


def test_18in_runs_its_first_round_backwards():
    assert run("18IN", *FALLING, number=1).order == ["C", "B", "A"]
    assert run("18IN", *FALLING, number=2).order == ["A", "B", "C"]


def test_1881_runs_the_s_bahn_last():
    assert run("1881", company("S", 300, kind="s_bahn"), *FALLING).order == ["A", "B", "C", "S"]


def test_18cle_runs_the_shr_first_only_after_it_floats():
    assert run("18CLE", *FALLING, company("SHR", 50, just_floated=True)).order[0] == "SHR"
    assert run("18CLE", *FALLING, company("SHR", 50)).order[-1] == "SHR"
    assert run("18CLE", *FALLING, company("New", 50, just_floated=True)).order[-1] == "New"


def test_18west_runs_granger_roads_first_only_under_v2_3():
    companies = company("Granger", 50, kind="granger"), company("Other", 100, column=5)
    assert run("18West", *companies).order == ["Other", "Granger"]
    assert run("18West+v2.3", *companies).order == ["Granger", "Other"]


@pytest.mark.parametrize("title", ["18FL", "18US", "18West", "18Lilliput", "lost-atlas"])
def test_titles_that_break_ties_only_by_the_stack(title):
    companies = company("Under", 80, stack=1), company("Top", 80), company("Dear", 90, column=1)
    assert run(title, *companies).order == ["Dear", "Top", "Under"]
    assert run(title, company("A", 80, 0, 1), company("B", 80, 1, 2)).places[0].open_tie


def test_steam_over_holland_breaks_ties_from_the_left():
    companies = company("Right", 80, column=6), company("Left", 80, column=5)
    assert run("Steam Over Holland", *companies).order == ["Left", "Right"]


def test_rolling_stock_refuses_two_companies_at_one_price():
    assert run("Rolling Stock", *FALLING).order == ["A", "B", "C"]
    with pytest.raises(InputError, match="A and B are both at 20"):
        run("Rolling Stock", company("A", 20), company("B", 20, stack=1))


def test_the_card_game_has_no_order():
    with pytest.raises(InputError, match="not applicable"):
        run("1830 Cardgame", *FALLING)


def test_a_missing_fact_is_an_error_that_names_it():
    with pytest.raises(InputError, match='A has no "order_slot"'):
        run("1880", *FALLING)
    with pytest.raises(InputError, match="operating_round"):
        order({"companies": FALLING}, "1846")
