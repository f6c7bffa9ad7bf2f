"""The report in a real browser, and users' text in every form of it."""

import pytest
from browser import opened
from command_line import run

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
