"""Headless browsers: a Chromium that records errors and requests, and a Firefox."""

import os
import shutil
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

import pytest


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with playwright.sync_playwright() as driver:
        try:
            browser = driver.chromium.launch(executable_path=program)
        except playwright.Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield browser


@contextmanager
def opened(url, width=1200):
    """Yields the page at `url` and a list of faults: errors, and requests that leave the files."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": width, "height": 800})
        faults = []

        def on_request(request):
            if not request.url.startswith(("file:", "data:")):
                faults.append(f"request: {request.url}")

        page.on("request", on_request)
        page.on("pageerror", lambda error: faults.append(f"error: {error}"))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(url)
        yield page, faults
        browser.close()


class Tab(NamedTuple):
    """What can be done in either browser. A newline that is typed presses Enter."""

    goto: Callable[[str], object]
    type: Callable[[str, str], object]
    click: Callable[[str], object]
    value: Callable[[str], object]


@contextmanager
def chromium_tab(width):
    with opened("about:blank", width) as (page, faults):

        def type_in(selector, text):
            page.fill(selector, "")
            page.type(selector, text)

        yield Tab(page.goto, type_in, page.click, page.evaluate)
        assert faults == []


@contextmanager
def firefox_tab(width):
    """Playwright cannot drive Debian's Firefox, so Mozilla's own driver does."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None and not os.environ.get("CI"):
        pytest.skip("no Firefox is on the PATH")
    from marionette_driver.keys import Keys
    from marionette_driver.marionette import Marionette

    driver = Marionette(bin=program, headless=True, port=0, gecko_log=os.devnull)
    try:
        driver.start_session()
        driver.set_window_rect(width=width, height=800)

        def type_in(selector, text):
            box = driver.find_element("css selector", selector)
            box.clear()
            box.send_keys(text.replace("\n", Keys.RETURN))

        yield Tab(
            driver.navigate,
            type_in,
            lambda selector: driver.find_element("css selector", selector).click(),
            lambda script: driver.execute_script(f"return {script}", sandbox=None),
        )
    finally:
        driver.cleanup()
