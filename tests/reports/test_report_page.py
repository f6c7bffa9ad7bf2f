"""The report in a real browser, and users' text in every form of it."""

import pytest
from browser import opened
from command_line import run

from rules18xx import compare

HOSTILE = "<img src=x onerror=alert(1)> | *a* [b](c) \x1b[31m"


@pytest.fixture
def hostile(write):
    name = HOSTILE.replace("\x1b", "\\e")
    title = f'extends: 1830\nname: "{name}"\nfloat_percent: {{value: 50, note: "{name}"}}'
    round_ = f'name: "{name}"\ncompanies: [{{id: "{name}", price: 5, column: 0}}]'
    return [write("t.yaml", title), "--round", write("r.yaml", round_)]


@pytest.mark.parametrize("width", [360, 1200])
def test_the_report_opens_alone_with_no_error_and_fits_the_screen(tmp_path, width):
    report = tmp_path / "report.html"
    assert run("compare", "1830", "1846", "1867", "-o", report).exit_code == 0
    with opened(report.as_uri(), width) as (page, faults):
        assert page.inner_text("h1") == "1830, 1846 and 1867 compared"
        assert page.locator("#order svg").count() >= 3
        assert page.locator("#routes svg").count() >= 3
        assert not page.locator("#same .rule").first.is_visible()
        assert "Keith Thomasson" in page.inner_text("#sources")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert faults == []


def test_users_text_stays_text_in_html(tmp_path, hostile):
    report = tmp_path / "report.html"
    run("compare", "1830", *hostile, "-o", report)
    with opened(report.as_uri()) as (page, faults):
        assert page.locator("img").count() == 0
        assert "<img src=x" in page.inner_text("h1")
        assert faults == []


def test_users_text_stays_text_in_markdown_and_the_terminal(hostile):
    markdown = run("compare", "1830", *hostile, "--format", "markdown").stdout
    assert "<img" not in markdown
    assert r"\| \*a\* \[b\](c)" in markdown
    text = run("compare", "1830", *hostile).stdout
    assert "*a* [b](c)" in text
    assert "\x1b" not in text


def test_a_house_rule_is_reported_without_what_cannot_differ(write):
    report = compare("1830", write("mine.yaml", "extends: 1830\nfloat_percent: 50"))
    text, page = report.to_text(), report.to_html()
    assert "The sample round comes out the same under each." in text
    assert "Undetermined" not in text + report.to_markdown()
    assert f"Not compared: {len(report.undetermined)} rules" in text
    assert "stock_turn_order" in report.to_json()["undetermined"]
    assert page.partition('id="order"')[2].count("<svg") == 0


def test_a_rule_that_a_variant_makes_doubtful_is_still_named(write):
    mine = write("mine.yaml", "extends: 1830\nfloat_percent: {state: unknown}")
    text = compare("1830", mine).to_text()
    assert "Undetermined: 1." in text and "must be sold before it floats?" in text


def test_cards_are_labelled_by_what_sets_versions_apart():
    report = compare("1889+small-bank", "1889+small-bank+drop-per-block")
    page = report.to_html()
    assert "<h1>1889 + small-bank: Standard vs + drop-per-block</h1>" in page
    assert "<dt>+ drop-per-block</dt>" in page
    assert report.to_json()["differences"][0]["answers"][0]["titles"] == ("1889 + small-bank",)
