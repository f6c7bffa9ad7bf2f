"""The catalogue says what its sources say: no more, no less, and for the right title."""

from functools import cache
from itertools import pairwise

import pytest

from rules18xx.compiler.build.capabilities import (
    can_order,
    can_play,
    can_score_routes,
    rules_in_the_way,
)
from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.resolve.load import load
from rules18xx.reports.rules.differences import contrast
from rules18xx.reports.sentences import describe_rule

IDS = sorted(entry.id for entry in Catalogue().titles())
loaded = cache(load)


@pytest.mark.parametrize(
    ("key", "titles"),
    [
        ("loans", "1817 1817wo 18usa 1856 1861 1867 1812 1826 1848 1866 18ny"),
        ("shorts", "1817 1817na 18usa 1877-venezuela 18hiawatha"),
        ("conversion", "1817 1867 18gb 1858 18newengland"),
        ("mergers", "1817 1861 1828 1832 18ireland 1822pnw lost-atlas"),
        ("acquisition", "1817 1822 18eu 18co 1877-stockholm"),
        ("nationalisation", "1856 1861 1867 18mex 1826 1822mx 18sj"),
        ("draft", "1846 18losangeles 18mag"),
        ("bid_boxes", "1822 1822ca 1822mx 1822africa"),
        ("concessions", "1822 1822mx 1837sx 1873"),
        ("price_protection", "1870 1850 1832"),
        ("destinations", "1870 1856 1822 18al 18scan"),
        ("receivership", "1846 1848 1862ea 1830-v2"),
    ],
)
def test_a_big_mechanic_sets_its_titles_apart_from_1830(key, titles):
    verdicts = {t: contrast(key, loaded("1830"), loaded(t)).verdict for t in titles.split()}
    assert verdicts == dict.fromkeys(verdicts, "different")


def test_a_title_that_no_source_covers_whole_is_not_said_to_lack_a_mechanic():
    assert loaded("1835").state("loans") == loaded("18india").state("loans") == "unknown"
    assert loaded("18de").get("shorts") == "none"


def test_a_merger_round_brings_mergers_to_a_title_that_had_none(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: 1830\nmerger_round: {merging: minor, into: major}", "utf-8")
    assert loaded("1830").get("mergers") == "none"
    assert load(path).get("mergers")["when"] == "merger_round"


def test_silence_on_pool_shares_is_not_a_no():
    assert "pool_penalty" not in loaded("1835").get("sold_out_move")
    assert contrast("sold_out_move", loaded("1835"), loaded("1830")).verdict == "undetermined"
    assert loaded("1849").get("sold_out_move")["pool_penalty"] == "down"
    for title in ("1846", "1817"):
        assert "bank pool" in describe_rule(loaded(title).rules["sold_out_move"])
        assert contrast("sold_out_move", loaded(title), loaded("1830")).verdict == "different"


def test_more_players_never_means_fewer_trains():
    """A dip is the mark of two sources that count differently, each used for some counts."""
    dips = []
    # In 1831 the one source itself has fewer trains for more players.
    for title in set(IDS) - {"1831"}:
        rule = loaded(title).rules.get("trains")
        tables = [t for n, t in sorted(rule.by_players.items()) if t and n > 2] if rule else []
        for fewer, more in pairwise(tables):
            counts = ((n, fewer[n].get("count"), more[n].get("count")) for n in fewer if n in more)
            dips += [(title, n) for n, a, b in counts if type(a) is type(b) is int and b < a]
    assert dips == []


def test_one_random_set_up_is_not_a_rule():
    assert loaded("1871").get("float_percent") == 60
    assert "drawn at random" in describe_rule(loaded("1871").rules["float_percent"])


@pytest.mark.parametrize(
    ("one", "other", "key"),
    [
        ("1861", "1867", "first_round_makes_last_set"),
        ("1861", "1867", "nationalisation"),
        ("1870", "1850", "price_protection"),
        ("1817", "1817na", "loans"),
        ("1822", "1822mx", "bid_boxes"),
        ("1846", "1852", "operating_order"),
    ],
)
def test_close_relatives_differ_where_their_sources_do(one, other, key):
    assert contrast(key, loaded(one), loaded(other)).verdict == "different"


def test_no_title_with_a_source_is_near_empty():
    assert [title for title in IDS if len(loaded(title).rules) < 35] == ["18hexx"]


@pytest.mark.parametrize(
    "title", ["1822plus", "1822mx", "18de", "1852", "1836jr56", "18losangeles", "18christmaseve"]
)
def test_a_relative_does_not_get_its_parents_components(title):
    assert loaded(title).get("corporations") is None
    assert not can_play(loaded(title))


def test_every_title_orders_and_scores_or_names_the_rule_of_its_own_that_prevents_it():
    tests = {"order companies": can_order, "score routes": can_score_routes}
    for title in IDS:
        cannot = {what for what, can in tests.items() if not can(loaded(title))}
        assert set(rules_in_the_way(loaded(title))) == cannot, title
    assert list(rules_in_the_way(loaded("1825"))["score routes"]) == ["double_heading"]
