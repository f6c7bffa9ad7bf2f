"""Starts the server, and guards every request to it."""

import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

from flask import Flask, abort, current_app, render_template, request
from jinja2 import StrictUndefined
from markupsafe import Markup
from waitress.server import BaseWSGIServer, create_server
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from rules18xx.compiler.build.registry import import_mechanics
from rules18xx.compiler.problems import InputError, printable, usage_error
from rules18xx.engine.errors import RuleError
from rules18xx.reports.playtests.wording import ending_label
from rules18xx.reports.prose import capitalised
from rules18xx.web import compare_pages, game_pages, rule_pages
from rules18xx.web.bench import Bench, bench
from rules18xx.web.folder import Folder
from rules18xx.web.offers import heading

HOST, USUAL_PORT = "127.0.0.1", 1830
MOST_BYTES = 5_000_000
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_PLAINLY = {
    404: "There is no such page.",
    413: f"That is too large: the limit is {MOST_BYTES // 1_000_000} MB.",
    500: "That could not be done, and nothing was changed. The terminal shows what went wrong.",
}


def serve(
    folder: str | os.PathLike[str] = ".", port: int | None = None, *, browser: bool = True
) -> None:
    """Serves the table on 127.0.0.1 until interrupted, and prints its address.

    With no `port`, it takes 1830 if that is free, and otherwise any that is.
    """
    run(folder, port, browser, announce)


def announce(address: str) -> None:
    print(f"The table is at {address} (Ctrl-C stops it)")


def run(
    folder: str | os.PathLike[str], port: int | None, browser: bool, tell: Callable[[str], None]
) -> None:
    """`serve`, for a caller that will `tell` the address in its own way."""
    server = listening(create_app(folder), port)
    address = f"http://{HOST}:{server.effective_port}/"  # type: ignore[attr-defined]
    tell(address)
    sys.stdout.flush()
    if browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()


def listening(app: Flask, port: int | None) -> BaseWSGIServer:
    if port is None:
        with suppress(InputError):
            return listening(app, USUAL_PORT)
    try:
        # Waitress takes in a body that is somewhat too large, so that a page can explain.
        most = 10 * MOST_BYTES
        server = create_server(app, host=HOST, port=port or 0, max_request_body_size=most)
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or error
        raise usage_error(f"cannot listen on port {port}: {cause}", "try another") from None
    assert isinstance(server, BaseWSGIServer)
    return server


def create_app(folder: str | os.PathLike[str]) -> Flask:
    import_mechanics()
    app = Flask(__name__)
    served = Folder(folder)
    app.extensions["bench"] = Bench(served)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.jinja_options = {
        "autoescape": True,
        "undefined": StrictUndefined,
        "finalize": _printable,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    filters = {"heading": heading, "capitalised": capitalised, "json": json.dumps}
    filters["ending"] = ending_label
    app.jinja_env.filters |= filters | {"shown": served.shown}
    app.before_request(_admit)
    app.after_request(_sealed)
    for error in (HTTPException, InputError, RuleError):
        app.register_error_handler(error, _explained)
    for pages in (rule_pages.pages, game_pages.pages, compare_pages.pages):
        app.register_blueprint(pages)
    return app


def _printable(value: object) -> object:
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return printable(value) if is_text else value


def _admit() -> None:
    """Refuses what another site could make a browser ask, under its own name or under ours."""
    port = request.environ["SERVER_PORT"]
    hosts = [name + f":{port}" * (port != "80") for name in (HOST, "localhost")]
    if request.headers.get("Host") not in hosts:
        abort(403, f"This table answers only at http://{hosts[0]}/.")
    own = f"http://{request.headers['Host']}"
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    origin = request.headers.get("Origin", own if request.method in ("GET", "HEAD") else None)
    if is_foreign or origin != own:
        abort(403, "This table answers only its own pages. Type its address to open it.")
    bench().folder.fence()


def _sealed(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explained(error: Exception) -> Response:
    status, message = 400, None
    if isinstance(error, HTTPException):
        status = error.code or 500
        message = _PLAINLY.get(status, error.description)
    elif isinstance(error, RuleError):
        message = f"{capitalised(error.reason)}."
    problems = error.problems if isinstance(error, InputError) else ()
    page = render_template("refused.html.j2", message=message, problems=problems)
    return current_app.make_response((page, status))
