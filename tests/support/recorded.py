"""The recorded games and positions, which live beside the checkout and may be absent."""

import gzip
import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"

needs_records = pytest.mark.skipif(
    not (SHARED / "data").is_dir(), reason="the recorded data (../shared/data) is not present"
)


def records(relative):
    """Every JSON line of a file under ../shared/data; none when the folder is absent."""
    path = SHARED / "data" / relative
    if not path.exists():
        return []
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
