"""Which of the route rules that a title gives in summary it also gives in a form that runs."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Ruleset

SUMMARIES = ("route_bonuses", "special_trains", "route_restrictions")


def exact(ruleset: Ruleset, key: str) -> Mapping[str, Any]:
    """What the title gives under a key such as `bonuses`, which may be nothing."""
    return value if isinstance(value := ruleset.get(key), dict) else {}


def spelt_out(ruleset: Ruleset, key: str) -> list[str]:
    """The fields of a summary that ask nothing beyond the exact rules, the powers and the board."""
    trains = ruleset.get("trains", {}).values()
    places, bonuses = exact(ruleset, "route_places"), exact(ruleset, "bonuses")

    def some_train(*fields: str) -> bool:
        return any(field in train for train in trains for field in fields)

    has_groups = key == "route_restrictions" and "groups:" in str(ruleset.get("map", ""))
    covered: dict[str, dict[str, object]] = {
        "route_bonuses": {
            "markers": True,
            **dict.fromkeys(("between_areas", "named_stops"), bonuses),
            "destination": bonuses or "bonus" in exact(ruleset, "destinations"),
        },
        "special_trains": {
            **dict.fromkeys(("higher_values", "local", "doubling", "best_of"), True),
            "express": any(isinstance(train.get("reach"), list) for train in trains)
            or some_train("paid_at"),
            "shared_track": some_train("track_class"),
            "gauges": some_train("gauge"),
        },
        "route_restrictions": {
            "rights": places.keys() & {"closed", "paired"}
            or any("opens" in right for right in exact(ruleset, "rights").values()),
            "train_type": some_train("avoids", "ends"),
            "offboard_pairs": has_groups or "once" in places,
            "minor_stops": places.keys() & {"minor", "paired"},
            "single_visit": has_groups or places.keys() & {"once", "exclusive_track"},
        },
    }
    return [field for field, is_covered in covered[key].items() if is_covered]


def pays_subsidy(ruleset: Ruleset) -> bool:
    """Whether a bonus of the title, or of a private, goes to the treasury."""
    privates = exact(ruleset, "privates").values()
    effects = (power["do"] for each in privates for power in each.get("powers", {}).values())
    bonuses = (*exact(ruleset, "bonuses").values(), *(do.get("bonus", {}) for do in effects))
    return any(bonus.get("subsidy") for bonus in bonuses)


def only_summarised(ruleset: Ruleset) -> Iterator[str]:
    """The route rules that the title has, and gives too vaguely to run, such as `key.field`."""
    for key in SUMMARIES:
        if ruleset.state(key) == "described":
            yield key
        elif isinstance(flags := ruleset.get(key), dict):
            covered = spelt_out(ruleset, key)
            yield from (f"{key}.{f}" for f, is_on in flags.items() if is_on and f not in covered)
    if ruleset.get("route_treasury_income") and not pays_subsidy(ruleset):
        yield "route_treasury_income"
