"""Writes docs/report.png, the README's excerpt of a report: python docs/make_picture.py"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from rules18xx import compare

PICTURE = Path(__file__).with_name("report.png")

# One round and one board.
_EXCERPT = """
nav, footer, h2, main > section, .exhibit { display: none }
#order, #routes, #order > :nth-child(3), #routes > :nth-child(3) { display: block }
"""

if __name__ == "__main__":
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 600})
        page.set_content(compare("1830", "1846", "1867").to_html())
        page.add_style_tag(content=_EXCERPT)
        page.screenshot(path=PICTURE, full_page=True)
