"""`compare --brief`: one page, costliest first."""

import re

import pytest
from browser import opened
from command_line import run, run_json

from rules18xx.operations.brief import brief


def test_it_shows_the_costliest_differences_and_names_the_rest():
    full = [entry["rule"] for entry in run_json("compare", "1830", "1846")["differences"]]
    short = run_json("compare", "1830", "1846", "--brief")
    shown = [entry["rule"] for entry in short["differences"]]
    assert len(shown) >= 6 and shown == full[: len(shown)]
    assert sorted(shown + short["omitted"]) == sorted(full)


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_every_form_tells_the_float_of_1830_and_1889(form):
    text = run("compare", "1830", "1889", "--brief", "--format", form).stdout
    assert "You know 1830; tonight it is 1889" in text
    assert text.index("60%") < text.index("50%")


def test_a_copy_has_nothing_to_unlearn(write):
    result = run("compare", "1889", write("copy.yaml", "extends: 1889"), "--brief")
    assert "No difference was found" in result.stdout


@pytest.mark.parametrize("specs", [["1830"], ["1830", "1889", "1846", "1867", "1817"]])
def test_it_takes_two_to_four_titles(specs):
    result = run("compare", *specs, "--brief")
    assert result.exit_code == 2
    assert "two to 4" in result.stderr


def test_it_prints_on_one_page_however_different_the_titles(write):
    wordy = write("wordy.yaml", f"extends: 1846\nname: {'Wide Mountain Railway ' * 20}\n")
    groups = [
        ("1830", "1889"),
        ("1817", "1829"),
        ("1822", "lost-atlas+bank-break+hostile-mergers+headquarters+cut-throat"),
        ("1837", "2038", "1862ea"),
        ("1841", "18oe", "1860", wordy),
    ]
    with opened("data:text/html,") as (page, _):
        for specs in groups:
            page.set_content(brief(*specs).to_html())
            for paper in ("A4", "Letter"):
                pages = re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))
                assert len(pages) == 1, (specs, paper)


def told(*specs):
    return " ".join(brief(*specs).to_text().split())


def test_what_differs_from_the_known_title_survives_in_a_narrow_column():
    text = told("1830", "1889", "1846")
    assert "In the first operating round the lowest price goes first" in text
    assert "runs like any other" not in text


def test_a_default_is_told_only_where_it_is_news():
    assert "No payout raises the price two" not in told("1830", "1846")
    assert "No payout raises the price two" in told("1846", "1830")


def test_only_an_answer_known_to_be_the_same_is_called_so(write):
    vague = write("vague.yaml", "extends: 1830\nname: Vague\nfloat_percent: {state: unknown}")
    half = write("half.yaml", "extends: 1830\nname: Half\nfloat_percent: 50")
    copy = write("copy.yaml", "extends: 1830\nname: Copy")
    page = brief("1830", half, copy, vague).to_html()
    assert '<td class="known" data-title="Copy">Same as 1830.' in page
    assert '<td class="tonight" data-title="Vague">Not known.' in page
    assert "Same as" not in told(vague, vague, "1830", half)


def test_components_take_the_spare_room(write):
    mine = write("mine.yaml", "extends: 1889\nbank_size: 4000\nprivates: {TR: {price: 25}}")
    assert [row.difference.rule for row in brief("1889", mine).rows] == ["bank_size", "privates"]


def test_a_variant_is_not_sent_to_the_rulebook_for_what_it_inherits(write):
    assert "check the rulebook" not in told("1830", write("mine.yaml", "extends: 1830"))
    assert "check the rulebook" in told("1830", "1889")


def test_versions_of_one_title_name_it_once_and_hide_no_option():
    text = told("lost-atlas", "lost-atlas+cut-throat+hostile-mergers+bank-break")
    assert text.count("Railways of the Lost Atlas") == 1
    assert "tonight it is + bank-break + cut-throat + hostile-mergers " in text
    assert ".." not in text
