"""A headless Chromium that records console errors and network requests."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def opened(url, width=1200):
    """Yields the page at `url` and a list of faults: errors, and requests that leave the files."""
    playwright = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with playwright.sync_playwright() as driver:
        try:
            browser = driver.chromium.launch(executable_path=program)
        except playwright.Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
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
