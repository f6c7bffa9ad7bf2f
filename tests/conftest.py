import random
import textwrap

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run long sweeps whole, not a sample")
    parser.addoption("--rewrite-transcripts", action="store_true", help="accept changed play")


@pytest.fixture
def sample(request):
    """Takes a seeded sample of a long sweep's cases, or with `--whole` all of them."""

    def some(cases, size):
        cases = list(cases)
        whole = request.config.getoption("--whole") or len(cases) <= size
        return cases if whole else random.Random(18).sample(cases, size)

    return some


@pytest.fixture
def write(tmp_path):
    """Writes text, without its common indent, to a file in a scratch folder; returns the path."""

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write_file


@pytest.fixture
def journals(tmp_path, monkeypatch):
    """Lists the journals of unfinished playtests, which are kept out of the user's own cache."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda: list((tmp_path / "cache").rglob("*.jsonl"))
