"""The brief gives most of what a teacher would say. `pytest -s` prints the figures."""

from pathlib import Path

import pytest
import yaml

import rules18xx

POINTS, PHRASES = (
    yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8"))
    for name in ("points.yaml", "phrases.yaml")
)


@pytest.mark.parametrize("group", POINTS)
def test_the_brief_gives_four_fifths_of_a_teachers_points(group):
    missed, total = [], 0
    for pair, points in POINTS[group].items():
        text = " ".join(rules18xx.brief(*pair.split()).to_text().split())
        assert PHRASES[pair].keys() == points.keys()
        total += len(points)
        missed += [
            f"{pair}: {points[name]}"
            for name, phrases in PHRASES[pair].items()
            if not phrases or not all(phrase in text for phrase in phrases)
        ]
    report = "\n  ".join([f"{group}: {total - len(missed)} of {total} given. Missed:", *missed])
    print(f"\n{report}")
    assert len(missed) <= total / 5, report
