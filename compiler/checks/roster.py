"""Checks that trains and phases come in an order that can happen."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.compiler.build.references import is_game
from rules18xx.compiler.build.terms import several
from rules18xx.compiler.checks.files import nearest_the_author
from rules18xx.compiler.problems import Problem, Severity
from rules18xx.compiler.ruleset.ruleset import Ruleset


def rusting(ruleset: Ruleset) -> Iterator[Problem]:
    trains = ruleset.get("trains", {})
    names, unsold = list(trains), _never_sold(ruleset)

    def place(name: str) -> int:
        """The other side of a card is sold from that card's pile."""
        front = trains[name].get("same_card_as")
        return names.index(front if front in trains else name)

    for name, train in trains.items():
        rusters = [other for other in several(train.get("rusts_on")) if other in trains]
        if name in rusters:
            why = "they rust on themselves"
        elif rusters and all(other in unsold for other in rusters):
            why = f"they rust on the {rusters[0]}-train, and {unsold[rusters[0]][1]}"
        elif rusters and is_game(ruleset) and max(map(place, rusters)) < place(name):
            why = f"they rust on the {rusters[0]}-train, which is sold before them"
        else:
            continue
        message = f"the {name}-trains cannot rust as written: {why}"
        severity: Severity = "warning" if rusters[0] in unsold else "error"
        yield ruleset.problem(
            "trains", name, "rusts_on", message=message, code="never-rusts", severity=severity
        )


def unreached_phases(ruleset: Ruleset) -> Iterator[Problem]:
    """Each is placed at a part that the author wrote, of those that bring it about."""
    trains, unsold = ruleset.get("trains", {}), _never_sold(ruleset)
    starts = {n: several(p.get("starts_on")) for n, p in ruleset.get("phases", {}).items()}
    for number, (name, starters) in list(enumerate(starts.items()))[1:]:
        places = [("phases", name, "starts_on")]
        if starters and all(train in unsold for train in starters):
            culprit, why = unsold[starters[0]]
            places.insert(0, ("trains", culprit, "count"))
        elif not is_game(ruleset) or not trains.keys() >= {*starters}:
            continue
        elif not starters:
            why = 'it has no "starts_on"'
        elif later := _overtaken_by(starters, dict(list(starts.items())[number + 1 :]), trains):
            why = f"phase {later}, which comes after it, begins no later"
            places.append(("phases", later, "starts_on"))
        else:
            continue
        message = f"phase {name} is never reached: {why}"
        found = (ruleset.problem(*at, message=message, code="unreached-phase") for at in places)
        yield nearest_the_author(ruleset, found)


def _overtaken_by(
    starters: tuple[str, ...], later: Mapping[str, tuple[str, ...]], trains: Mapping[str, Any]
) -> str | None:
    """A later phase whose train is sold no later than any of these."""
    names = list(trains)
    first = min(map(names.index, starters))
    early = set(names[: first + 1])
    return next((name for name, begins in later.items() if early.intersection(begins)), None)


def _never_sold(ruleset: Ruleset) -> dict[str, tuple[str, str]]:
    """Each train that never comes on sale, with the train at fault and the reason."""
    trains, endless = ruleset.get("trains", {}), None
    unsold: dict[str, tuple[str, str]] = {}
    for name, train in trains.items():
        if (pile := train.get("same_card_as")) is not None:
            unsold |= {name: unsold[pile]} if pile in unsold else {}
        elif train.get("count") == 0:
            unsold[name] = (name, f"there is no {name}-train to buy")
        elif endless and not train.get("available_from_phase"):
            unsold[name] = (endless, f"the {endless}-trains before the {name} never sell out")
        elif train.get("count") == "unlimited" and is_game(ruleset):
            endless = endless or name
    return unsold
