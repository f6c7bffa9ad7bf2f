"""`compare --brief`: one page, the biggest surprises first."""

import re
from dataclasses import replace

import pytest
from browser import opened
from command_line import run, run_json

from rules18xx import load
from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.ruleset.ordinary import with_ordinary_values
from rules18xx.operations.brief import brief


def test_it_shows_the_biggest_differences_and_counts_the_rest():
    full = [entry["rule"] for entry in run_json("compare", "1830", "1846")["differences"]]
    short = run_json("compare", "1830", "1846", "--brief")
    shown = [entry["rule"] for entry in short["differences"]]
    assert shown[:10] == full[:10]
    assert sorted(shown + short["omitted"]) == sorted(full)
    assert f"Not shown: {len(short['omitted'])} other differences" in told("1830", "1846")


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_every_form_tells_the_float_of_1830_and_1889(form):
    text = run("compare", "1830", "1889", "--brief", "--format", form).stdout
    assert "You know 1830; tonight it is 1889" in text
    assert "floats once 60%" in text and "floats once 50%" in text


def test_a_copy_has_nothing_to_unlearn(write):
    result = run("compare", "1889", write("copy.yaml", "extends: 1889"), "--brief")
    assert "No difference was found" in result.stdout


@pytest.mark.parametrize("specs", [["1830"], ["1830", "1889", "1846", "1867", "1817"]])
def test_it_takes_two_to_four_titles(specs):
    result = run("compare", *specs, "--brief")
    assert result.exit_code == 2
    assert "two to 4" in result.stderr


@pytest.mark.parametrize("font", ["DejaVu Sans Mono", "DejaVu Serif", "DejaVu Sans Condensed"])
def test_it_prints_on_one_page_whatever_the_titles_and_the_font(page, write, sample, font):
    wordy = write("wordy.yaml", f"extends: 1846\nname: {'WMW Mountain Railway 鉄道 ' * 20}\n")
    groups = [
        ("1817", "1829"),
        ("1822", "lost-atlas+bank-break+hostile-mergers+headquarters+cut-throat"),
        ("1837", "2038", "1862ea"),
        ("1841", "18oe", "1860", wordy),
    ]
    titles = [entry.id for entry in Catalogue().titles()]
    groups += sample((("1830", title) for title in titles), 2)
    for specs in groups:
        page.set_content(brief(*specs).to_html())
        page.add_style_tag(content=f'* {{ font-family: "{font}", monospace !important; }}')
        for paper in ("A4", "Letter"):
            pages = re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))
            assert len(pages) == 1, (specs, paper)


@pytest.fixture(scope="module")
def page():
    with opened("data:text/html,") as (blank, _):
        yield blank


def told(*specs):
    return " ".join(brief(*specs).to_text().split())


def test_each_of_several_titles_has_its_own_answer():
    text = told("1830", "1889", "1846")
    assert "In the first operating round the lowest price goes first" in text
    assert "1889: Same as 1830." in text


def test_a_default_is_told_only_where_it_is_news():
    assert "No payout raises the price four" not in told("1830", "1846")
    assert "No payout raises the price two" in told("1846", "1830")


def test_only_an_answer_known_to_be_the_same_is_called_so(write):
    vague = write("vague.yaml", "extends: 1830\nname: Vague\nfloat_percent: {state: unknown}")
    half = write("half.yaml", "extends: 1830\nname: Half\nfloat_percent: 50")
    copy = write("copy.yaml", "extends: 1830\nname: Copy")
    text = told("1830", half, copy, vague)
    assert "Copy: Same as 1830." in text and "Vague: Not known." in text
    assert "Same as" not in told(vague, vague, "1830", half)


def test_components_take_the_spare_room(write):
    mine = write("mine.yaml", "extends: 1889\nbank_size: 4000\nprivates: {TR: {price: 25}}")
    assert [row.rule for row in brief("1889", mine).rows] == ["bank_size", "privates"]


def test_a_variant_is_not_sent_to_the_rulebook_for_what_it_inherits(write):
    assert "check the rulebook" not in told("1830", write("mine.yaml", "extends: 1830"))
    assert "check the rulebook" in told("1830", "1889")


def test_versions_of_one_title_name_it_once_and_hide_no_option():
    text = told("lost-atlas", "lost-atlas+cut-throat+hostile-mergers+bank-break")
    assert text.count("Railways of the Lost Atlas") == 1
    assert "tonight it is + bank-break + cut-throat + hostile-mergers " in text
    assert ".." not in text


def test_it_opens_with_what_is_new_and_what_is_gone():
    new, _, rest = told("1846", "1817").partition("Gone tonight")
    assert "Short selling." in new and "Loans." in new and "started by auction" in new
    assert rest.index("no opening draft") < rest.index("What changes")


def test_a_mechanic_is_gone_only_if_it_is_known_to_be(write):
    silent = write("silent.yaml", "extends: 1856\nloans: {state: unknown}")
    without = write("without.yaml", "extends: 1856\nloans: none")
    assert "Gone" not in told("1856", silent)
    assert "Gone tonight - Loans." in told("1856", without)
    assert "Whether silent has this is not known" in told(silent, "1856")


def test_tonights_rule_is_told_though_the_known_titles_is_not_known(write):
    old = write("old.yaml", "extends: 1830\nname: Old\ncapitalisation: {state: unknown}")
    new = write("new.yaml", "extends: 1830\ncapitalisation: incremental")
    assert "gets money only for the shares that are sold" in told(old, new)
    assert [entry["rule"] for entry in brief(old, new).to_json()["uncompared"]] == [
        "capitalisation"
    ]


def test_a_thinly_known_title_is_flagged_at_the_top(write):
    thin = write("thin.yaml", "name: Thin\nfloat_percent: 50")
    assert brief("1830", thin).to_text().splitlines()[1].startswith("Little is known of Thin")
    assert "Little is known" not in told("1830", "1889")


def test_a_large_change_to_a_lighter_rule_comes_before_a_small_one_to_a_heavier(write):
    def first(changes):
        return brief("1830", write("mine.yaml", f"extends: 1830\n{changes}")).rows[0].rule

    assert first("float_percent: 20\nbank_size: 11000") == "float_percent"
    assert first("must_own_train: always\nbank_size: 3000") == "bank_size"
    assert first("must_own_train: never\nbank_size: 3000") == "must_own_train"


def test_a_condition_is_never_dropped(write):
    assert re.search(r"only [^.]* (150|165)", told("1830", "1846"))
    mine = write("mine.yaml", "float_percent: {value: 50, except: Minors float at once.}")
    assert "Minors float at once." in told("1830", mine)


def test_a_value_that_only_fills_a_silence_is_never_taught(write):
    plain = write("plain.yaml", "extends: 1856\nloans: {state: unknown}")
    ruleset = load(plain)
    filled = replace(ruleset, rules=with_ordinary_values(ruleset.rules, ruleset.file))
    assert filled.get("loans") == "none"
    assert "take no loans" not in told("1856", filled)


def test_a_variant_that_changes_many_entries_is_told_what_changed(write):
    changes = """\
        extends: 1830
        privates: {SV: {price: 25}, CS: {price: 45}, DH: {price: 75}}
        trains: {2: {reach: 3}, 3: {reach: 4}, 4: {reach: 5}}
        """
    text = told("1830", write("mine.yaml", changes))
    assert "Delaware & Hudson: Its face value is 75." in text
    assert "4-train: It counts 5 stops." in text
