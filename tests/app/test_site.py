"""The static site, built once from the whole catalogue and one title of a user's."""

import os
import random
import re
import time
from unittest import mock

import pytest
from browser import chromium_tab, firefox_tab, opened
from command_line import run_json

import rules18xx
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.compare.comparison import compare_rules
from rules18xx.reports.site.content import Content, slug
from rules18xx.reports.site.pages import site_files

MARKUP = '<img src=x onerror="document.title=1">'
GO_TO = "to => new Promise(done => { onhashchange = () => done(); location.hash = to })"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    text = f"id: 'Mine, <b>'\nname: '{MARKUP}'\nextends: 1889\n"
    text += f"float_percent: {{value: 20, note: '{MARKUP}'}}\n"
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    (folder / "broken.yaml").write_text("extends: nothing\n", encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def rulesets(own):
    with mock.patch.dict(os.environ, RULES18XX_RULESETS=str(own)):
        return {slug(ruleset.id): ruleset for ruleset in Shelf().load_all()}


@pytest.fixture(scope="module")
def site(tmp_path_factory, own):
    folder = tmp_path_factory.mktemp("site")
    result = run_json("site", "-o", folder, "--rulesets", own)
    assert [problem["code"] for problem in result["problems"]] == ["unknown-title"]
    return folder


def shown(page, kind):
    cards = page.locator(f"#{kind} .rule")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.rule)"))


def test_there_is_a_page_per_title_and_per_rule_and_none_per_pair(site, rulesets):
    assert {path.stem for path in site.glob("titles/*")} == set(rulesets)
    assert {path.stem for path in site.glob("rules/*")} == set(vocabulary())
    assert len(list(site.rglob("*.html"))) == len(rulesets) + len(vocabulary()) + 4


def test_every_link_is_relative_and_leads_somewhere(site):
    links = {
        (path.parent, link)
        for path in site.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#]+)', path.read_text(encoding="utf-8"))
        if not link.startswith(("http://", "https://", "data:"))
    }
    assert len(links) > 500
    assert [link for folder, link in links if not (folder / link).is_file()] == []


def test_a_users_text_stays_text(site):
    assert not [p for p in site.rglob("*.html") if "<img" in p.read_text(encoding="utf-8")]
    with opened(f"{(site / 'compare.html').as_uri()}#1889,{slug('Mine, <b>')}") as (page, faults):
        assert shown(page, "different") == ["float_percent"]
        assert page.inner_text("#different").count(MARKUP) == 2
        assert page.locator("img").count() == 0
        assert faults == []


def test_the_picker_agrees_with_compare(site, rulesets):
    dice = random.Random(18)
    groups = [dice.sample(sorted(rulesets), dice.choice([2, 2, 3, 5])) for _ in range(30)]
    with opened((site / "compare.html").as_uri()) as (page, faults):
        for group in [["1830", "1846", "1867"], ["lost-atlas", "1889"], *groups]:
            page.evaluate(GO_TO, ",".join(group))
            expected = compare_rules([rulesets[name] for name in group], witnesses=False)
            assert shown(page, "different") == sorted(d.rule for d in expected.differences), group
            assert shown(page, "same") == sorted(expected.same), group
            assert shown(page, "undetermined") == sorted(expected.undetermined), group
        assert faults == []


def test_picking_titles_makes_an_address_that_can_be_shared(site):
    with opened((site / "index.html").as_uri()) as (page, faults):
        page.click("nav >> text=Compare")
        page.wait_for_selector("#offered button")
        page.fill("#wanted", "1830")
        page.press("#wanted", "Enter")
        page.wait_for_selector("#chosen button")
        page.fill("#wanted", "shikoku")
        page.click("#offered button")
        page.wait_for_selector("#different")
        address = page.url
        assert address.endswith("compare.html#1830,1889")
        page.click("[aria-label='Remove 1830']")
        page.wait_for_selector("#different", state="detached")

        page.goto("about:blank")
        page.goto(address + ",no-such%")
        floats = page.inner_text("[data-rule=float_percent]")
        assert "60%" in floats and "50%" in floats
        assert "No title is named “no-such%”" in page.inner_text("#status")
        assert faults == []


def test_the_picker_shows_a_case_that_parts_the_chosen_answers(site):
    with opened(f"{(site / 'compare.html').as_uri()}#1830,1889,1835") as (page, faults):
        case = page.locator("[data-rule=float_percent] .witness")
        case.locator("summary").click()
        assert "neutral game" in case.inner_text() and "50% is sold" in case.inner_text()
        results = [" ".join(text.split()) for text in case.locator("h4").all_inner_texts()]
        assert results[0] == "1830 Star does not float"
        assert results[1].startswith("1889") and results[1].endswith("Star floats")
        assert page.locator("#different .witness").count() >= 5
        assert page.locator("#same .witness, #undetermined .witness").count() == 0
        assert faults == []


def test_pages_fit_a_phone_and_a_rule_groups_titles_by_answer(site):
    names = ["index", "rules", "families", "titles/1830", "rules/trains", "rules/float_percent"]
    with opened(f"{(site / 'compare.html').as_uri()}#1830,1846", width=360) as (page, faults):
        for name in names:
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
            page.goto((site / f"{name}.html").as_uri())
        page.fill("#filter", "shikoku")
        (group,) = page.locator(".answer:visible").all_inner_texts()
        assert "50%" in group and "1889" in group
        assert faults == []


def test_editions_are_kin_and_every_title_is_placed_once(rulesets):
    ids = ["1822", "1822plus", "1822mrs", "1849", "1849-v1", "1849-v3", "1853", "1853-v2"]
    content = Content([rulesets[name] for name in ids])
    families = [{content.titles[n].slug for n in family} for family in content.map.families]
    assert sorted(map(sorted, families)) == [sorted(ids[:3]), ids[3:6], ids[6:]]


def test_the_same_titles_give_the_same_site_in_any_order(rulesets):
    some = list(rulesets.values())[::16]
    assert site_files(some) == site_files(some[::-1])


def test_a_family_is_not_named_after_a_well_described_outlier(site):
    page = (site / "families.html").read_text(encoding="utf-8")
    assert "Around 1817<" in page
    assert "Around Railways of the Lost Atlas" not in page


def test_the_family_map_stays_readable_on_a_phone(site):
    with opened((site / "families.html").as_uri(), width=390) as (page, _):
        assert page.locator(".ring").bounding_box()["width"] > 800


def test_a_titles_nearest_are_those_that_titles_like_gives(site, own):
    page = (site / "titles/1846.html").read_text(encoding="utf-8")
    with mock.patch.dict(os.environ, RULES18XX_RULESETS=str(own)):
        listed = [slug(title.id) for title in rules18xx.titles(like="1846")]
    assert re.findall(r'compare.html#1846,([^"]+)', page) == listed[:5]


def test_the_picker_says_that_it_is_loading(site):
    assert 'role="status">Loading' in (site / "compare.html").read_text(encoding="utf-8")


@pytest.fixture(scope="class", params=[chromium_tab, firefox_tab], ids=["chromium", "firefox"])
def tab(request):
    with request.param(width=500) as tab:
        yield tab


class TestInEachBrowser:
    @staticmethod
    def seen(tab, selector, part="textContent"):
        """Something of each visible element, once the page has had a moment to draw any."""
        found = f"[...document.querySelectorAll({selector!r})].filter(e => e.checkVisibility())"
        for _ in range(50):
            if texts := tab.value(f"{found}.map(e => e.{part})"):
                return texts
            time.sleep(0.1)
        return []

    @pytest.mark.parametrize(
        ("words", "rule"),
        [
            ("IPO", "unsold_at_float"),
            ("diesel", "trains"),
            ("half pay", "partial_payout"),
            ("incremental capitalization", "capitalisation"),
            ("double jump", "dividend_move"),
            ("capitalization", "capitalisation"),
        ],
    )
    def test_everyday_words_find_their_rule(self, tab, site, words, rule):
        tab.goto((site / "rules.html").as_uri())
        tab.type("#filter", words)
        found = self.seen(tab, "[data-rule]", "dataset.rule")
        assert rule in found and len(found) < 12

    def test_the_titles_that_reverse_the_first_round_are_found(self, tab, site):
        tab.goto(f"{(site / 'rules.html').as_uri()}?q=reverse+first+round")
        titles = self.seen(tab, ".match a")
        assert "1846" in titles and "1830" not in titles
        tab.goto((site / "rules/operating_order.html").as_uri())
        tab.type("#filter", "lowest price goes first")
        titles = self.seen(tab, ".by-part a")
        assert "1846" in titles and "1830" not in titles

    def test_a_family_search_shows_the_whole_family(self, tab, site):
        tab.goto((site / "families.html").as_uri())
        tab.type("#filter", "1817NA")
        assert self.seen(tab, ".family .found") == ["1817NA"]
        assert "1817WO" in self.seen(tab, ".family a")
        assert len(self.seen(tab, ".family")) == 1

    def test_the_trains_page_is_short(self, tab, site):
        tab.goto((site / "rules/trains.html").as_uri())
        tab.click("details.part:last-of-type > summary")
        assert 2000 < tab.value("document.documentElement.scrollHeight") < 12_000

    def test_the_picker_takes_a_list_and_an_option_and_keeps_the_focus(self, tab, site):
        tab.goto((site / "compare.html").as_uri())
        tab.type("#wanted", "1830, 1846\n")
        assert self.seen(tab, "#chosen button") == ["1830 ×", "1846 ×"]
        assert self.seen(tab, "#rounds .outcome")
        tab.click("[aria-label='Remove 1846']")
        assert tab.value("document.activeElement.id") == "wanted"
        assert self.seen(tab, "#offered button")
        tab.click("#options button")
        assert self.seen(tab, "#different .rule", "dataset.rule") == ["trains"]
        assert tab.value("document.activeElement.id") == "wanted"

    def test_the_picker_groups_titles_by_what_they_answer(self, tab, site):
        tab.goto(f"{(site / 'compare.html').as_uri()}#1830,1889,1846,18chesapeake")
        groups = "querySelectorAll('dt').length"
        assert min(self.seen(tab, "#different .rule", groups)) > 1
        tab.click("#same summary")
        assert set(self.seen(tab, "#same .rule", groups)) == {1}
