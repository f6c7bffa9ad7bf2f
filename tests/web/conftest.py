import http.client
import re
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from browser import chromium
from playwright.sync_api import expect
from served import serving


class Answer(NamedTuple):
    status: int
    text: str
    location: str | None


class Visitor:
    """Asks the test's own server for pages, as its pages would unless `headers` say otherwise."""

    def __init__(self, address):
        self.address = address

    def ask(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.address.removeprefix("http://"))
        sent = {name.replace("_", "-"): value for name, value in headers.items() if value}
        connection.request(method, path, body, sent)
        with connection.getresponse() as answer:
            return Answer(answer.status, answer.read().decode(), answer.getheader("Location"))

    def get(self, path, **headers):
        return self.ask("GET", path, **headers)

    def post(self, path, form, **headers):
        usual = {"Origin": self.address, "Content_Type": "application/x-www-form-urlencoded"}
        return self.ask("POST", path, urlencode(form, doseq=True), **usual | headers)

    def upload(self, name, data):
        head = f'--x\r\nContent-Disposition: form-data; name="game"; filename="{name}"\r\n\r\n'
        headers = {"Origin": self.address, "Content_Type": "multipart/form-data; boundary=x"}
        return self.ask("POST", "/upload", head.encode() + data + b"\r\n--x--\r\n", **headers)

    def version(self, path):
        return re.search(r'name="version" value="([^"]*)"', self.get(path).text)[1]

    def play(self, path, **form):
        return self.post(path, {"version": self.version(path), **form})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club"


@pytest.fixture
def address(folder):
    with serving(folder) as address:
        yield address


@pytest.fixture
def visitor(address):
    return Visitor(address)


@pytest.fixture
def visiting():
    return Visitor


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, address):
    """A laptop's window. The test fails if a script does, or if anything else is asked for."""
    context = browser.new_context(base_url=address, viewport={"width": 1366, "height": 768})
    page, faults = context.new_page(), []
    expect.set_options(timeout=30_000)
    page.on("pageerror", faults.append)
    page.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert faults == []
