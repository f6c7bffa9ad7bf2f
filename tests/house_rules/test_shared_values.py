"""Values that catalogue titles share, put on 1889 with `like`. See docs/house-rules.md."""

import re
from pathlib import Path

import pytest
from house_rules import lacks, on_1889, scenarios, shared_values

import rules18xx


def test_a_shared_value_plays_its_scenarios_or_says_what_it_lacks(sample):
    failures = []
    for shared in sample(shared_values(), 40):
        for scenario in () if lacks(shared) else scenarios(shared):
            named = {"name": str(shared), **scenario}
            (result,) = rules18xx.run_scenarios(named, title=on_1889(shared)).scenarios
            failures += [] if result.ok else [f"{shared}\n{result.explain()}"]
    assert not failures, "\n".join(failures)


def test_no_fewer_run_than_the_manual_says(request):
    if not request.config.getoption("--whole"):
        pytest.skip("it builds 1889 some 600 times: give --whole")
    page = (Path(__file__).parents[2] / "docs/house-rules.md").read_text("utf-8")
    run, shown = (int(count) for count in re.findall(r"(\d+) of \d+ \(", page))
    running = [each for each in shared_values() if not lacks(each)]
    assert len(running) >= run
    assert sum(bool(scenarios(each)) for each in running) >= shown
