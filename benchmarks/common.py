"""What several benchmarks need."""

import sys
from pathlib import Path

RECORDS = Path(__file__).resolve().parents[2] / "shared" / "data"
"""The recorded games and positions, which are not part of the repository."""


def megabytes(ru_maxrss: int) -> float:
    """A process's peak memory, which macOS gives in bytes and Linux in kilobytes."""
    return ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
