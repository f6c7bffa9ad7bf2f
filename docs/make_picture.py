"""Writes the README's pictures, report.png and table.png: python docs/make_picture.py"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rules18xx import compare

PICTURE = Path(__file__).with_name("report.png")

# One round and one board.
_EXCERPT = """
nav, footer, h2, main > section, .exhibit { display: none }
#order, #routes, #order > :nth-child(3), #routes > :nth-child(3) { display: block }
"""


def draw_table(page):
    """A bot game of 1889 in full swing, with a tile in hand."""
    sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
    from served import bot_game, put_game, serving

    ruleset, actions, _ = bot_game("1889")
    at = [n for n, action in enumerate(actions) if action.name == "lay_tile"][24]
    with tempfile.TemporaryDirectory() as folder, serving(folder) as address:
        path = put_game(folder, "friday.json", ruleset, actions[:at])
        page.goto(f"{address}{path}?hex={actions[at].hex}&tile={actions[at].tile}")
        page.screenshot(path=PICTURE.with_name("table.png"))


if __name__ == "__main__":
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 600})
        page.set_content(compare("1830", "1846", "1867").to_html())
        page.add_style_tag(content=_EXCERPT)
        page.screenshot(path=PICTURE, full_page=True)
        draw_table(browser.new_page(viewport={"width": 1366, "height": 768}))
