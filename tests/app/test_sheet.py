"""`show --sheet`: one title's teaching sheet."""

import pytest
from browser import opened
from command_line import run, run_json

import rules18xx


def told(spec, players=None):
    return " ".join(rules18xx.sheet(spec, players).to_text().split())


def test_it_has_each_part_that_a_table_needs():
    sheet = run_json("show", "1830", "--sheet", "--players", "4")
    headings = {section["heading"] for section in sheet["sections"]}
    assert headings >= {"Set-up", "Turn order", "Routes", "Trains", "Phases", "The market"}
    text = told("1830", 4)
    for fact in ("starts with 600", "hold 16 certificates", "Camden & Amboy (CA) 160 25"):
        assert fact in text
    assert "may start at 67, 71, 76, 82, 90 or 100" in text and "lay track; place a station" in text


def test_it_holds_only_what_is_used_at_its_player_count():
    assert "Uno-Takamatsu" in told("1889", 4)
    assert "Uno-Takamatsu" not in told("1889", 3)
    assert "420 for 2–4, 390 for 5–6" in told("1889")


def test_it_tells_the_mechanics_that_a_title_has_and_no_others():
    assert "Loans. A company may take loans of 100" in told("1856")
    assert "loans" not in told("1830")


def test_it_says_what_is_not_known(write):
    text = told(write("thin.yaml", "name: Thin\nfloat_percent: 50"))
    assert "Little is known of Thin" in text
    assert "Not known: Which trains are there" in text


@pytest.mark.parametrize(
    ("flags", "advice"), [(["-o", "x.html"], "--sheet"), (["--sheet", "-o", "x.pdf"], ".html")]
)
def test_a_file_that_it_cannot_write_is_refused(tmp_path, monkeypatch, flags, advice):
    monkeypatch.chdir(tmp_path)
    result = run("show", "1830", *flags)
    assert result.exit_code == 2 and advice in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_page_opens_alone_fits_a_phone_and_keeps_text_as_text(tmp_path, write):
    title = write("mine.yaml", "extends: 1830\nprivates: {SV: {name: <img src=x>}}")
    pars = ["100", "90", "82", "76", "71", "67"]
    assert run("show", title, "--sheet", "-o", tmp_path / "sheet.html").exit_code == 0
    with opened((tmp_path / "sheet.html").as_uri(), 360) as (page, faults):
        assert page.locator(".market .par").all_inner_texts() == pars
        assert "<img src=x>" in page.inner_text("main")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert faults == []
