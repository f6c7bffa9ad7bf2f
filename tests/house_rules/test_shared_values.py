"""Values that catalogue titles share, put on 1889 with `like`. See docs/house-rules.md."""

from house_rules import lacks, on_1889, scenarios, shared_values

import rules18xx


def test_a_shared_value_plays_its_scenarios_or_says_what_it_lacks(sample):
    failures = []
    for shared in sample(shared_values(), 80):
        for scenario in () if lacks(shared) else scenarios(shared):
            named = {"name": str(shared), **scenario}
            (result,) = rules18xx.run_scenarios(named, title=on_1889(shared)).scenarios
            failures += [] if result.ok else [f"{shared}\n{result.explain()}"]
    assert not failures, "\n".join(failures)
