"""The first action of a recorded game that two rulesets play differently, and why."""

from collections.abc import Iterator

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.facts import NONE, Facts, account
from rules18xx.replaying.export import Export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import rules_for

# The bank's supplies show only when they run out, and the rest follow from other facts.
_UNSEEN = ("bank", "bank_trains", "worth", "certificates", "row", "column")
_REFUSED = "refused"


@frozen
class Parting:
    """`action` is 0 at set-up. `differences` says what the other ruleset makes of it.

    `rules` holds each key that parts the games there when it alone is swapped.
    """

    action: int
    round: str
    rules: tuple[str, ...]
    differences: tuple[str, ...]


def differing_keys(played: Ruleset, other: Ruleset) -> list[str]:
    return [key for key in {**played.rules, **other.rules} if played.get(key) != other.get(key)]


def find_parting(export: Export, played: Ruleset, other: Ruleset, count: int) -> Parting | None:
    """Where the two part within the first `count` actions; None if they never do."""
    record = list(_history(export, played, count, variant=False))
    found = _first_difference(record, _history(export, other, count, variant=True))
    if found is None:
        return None
    index, theirs = found
    rules = []
    for key in differing_keys(played, other):
        try:
            mixed = _history(export, played.borrowing(key, other), index, variant=True)
            if (alone := _first_difference(record, mixed)) and alone[0] == index:
                rules.append(key)
        except InputError:
            continue  # That rule cannot stand without others of its ruleset.
    ours, refusal = record[index], theirs.get(_REFUSED)
    if isinstance(refusal, RuleError):
        rules, differences = rules or [refusal.rule], [f"refused: {refusal}"]
    elif _REFUSED in ours:
        differences = [f"accepted, though the game's own rules refuse it: {ours[_REFUSED]}"]
    else:
        ours, theirs = _seen(ours), _seen(theirs)
        differences = [
            f"{fact}: {_told(theirs.get(fact), ours.get(fact))}"
            for fact in {**ours, **theirs}
            if ours.get(fact) != theirs.get(fact)
        ]
    action = export.actions[index - 1].id if index else 0
    return Parting(
        action, str(record[max(0, index - 1)]["round"]), tuple(rules), tuple(differences)
    )


def _told(theirs: object, ours: object) -> str:
    """Two values of a fact, either of which may be a blank."""
    if theirs is True or ours is True:
        return "yes instead of no" if theirs else "no instead of yes"
    blank = 0 if isinstance(theirs or ours, int) else NONE
    return f"{theirs or blank} instead of {ours or blank}"


def _first_difference(record: list[Facts], history: Iterator[Facts]) -> tuple[int, Facts] | None:
    for index, (ours, theirs) in enumerate(zip(record, history, strict=False)):
        if _REFUSED in ours and _REFUSED in theirs:
            return None
        if ours != theirs and _seen(ours) != _seen(theirs):
            return index, theirs
    return None


def _history(export: Export, ruleset: Ruleset, count: int, variant: bool) -> Iterator[Facts]:
    """The facts at set-up and after each action, up to any that is refused."""
    follower = Follower(export, rules_for(export, ruleset), variant=variant)
    yield _facts(follower)
    for logged in export.actions[:count]:
        try:
            follower.play(logged)
        except RuleError as refusal:
            yield {_REFUSED: refusal}
            return
        yield _facts(follower)


def _facts(follower: Follower) -> Facts:
    """The account of the game, with the ending that is due and the last rule broken."""
    state = follower.state
    facts = {key: value for key, value in account(state).items() if key not in _UNSEEN}
    turn = facts["round"]
    facts["round"] = state.cursor.label
    facts["to_act"] = state.to_act and f"{state.to_act} ({turn['step'].replace('_', ' ')})"
    facts["ending"] = facts.pop("end") or (state.ending and state.ending.reason)
    breaches = [breach for breach in follower.breaches if breach.rule != "turn"]
    return facts | {"last_action_against_the_rules": breaches[-1] if breaches else None}


def _seen(facts: Facts, whose: str = "") -> dict[str, object]:
    """Each fact that players would see, by a name such as `cash of Ann`. Blanks are left out."""
    seen: dict[str, object] = {}
    for key, value in facts.items():
        name = key.replace("_", " ") + whose
        if key in _UNSEEN or not value or value == NONE:
            continue
        if isinstance(value, list):
            seen[name] = " ".join(sorted(map(str, value)))
        elif not isinstance(value, dict):
            seen[name] = value
        else:
            for id_, entry in value.items():
                if not isinstance(entry, dict):
                    seen |= {f"{id_} {name}": entry} if entry else {}
                elif not _is_unstarted(entry):
                    seen |= _seen(entry, f" of {id_}")
    return seen


def _is_unstarted(entry: Facts) -> bool:
    return entry.get("price") == entry.get("president") == NONE and not entry["floated"]
