"""The first action of a recorded game that two rulesets play differently, and why."""

from collections.abc import Iterator

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.flow import current_step
from rules18xx.replaying.export import Export
from rules18xx.replaying.follow import Follower

Facts = dict[str, object]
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
    else:
        differences = [
            f"{fact}: {theirs.get(fact, 'none')} instead of {ours.get(fact, 'none')}"
            for fact in {**ours, **theirs}
            if ours.get(fact) != theirs.get(fact)
        ]
    action = export.actions[index - 1].id if index else 0
    return Parting(
        action, str(record[max(0, index - 1)]["round"]), tuple(rules), tuple(differences)
    )


def _first_difference(record: list[Facts], history: Iterator[Facts]) -> tuple[int, Facts] | None:
    for index, (ours, theirs) in enumerate(zip(record, history, strict=False)):
        if _REFUSED in ours:
            return None
        if ours != theirs:
            return index, theirs
    return None


def _history(export: Export, ruleset: Ruleset, count: int, variant: bool) -> Iterator[Facts]:
    """The facts at set-up and after each action, up to any that is refused."""
    follower = Follower(export, build_game(ruleset), variant=variant)
    yield _facts(follower)
    for logged in export.actions[:count]:
        try:
            follower.play(logged)
        except RuleError as refusal:
            yield {_REFUSED: refusal}
            return
        yield _facts(follower)


def _facts(follower: Follower) -> Facts:
    """What players would see differ. The bank's cash shows only through its breaking."""
    state = follower.state
    facts: Facts = {"round": state.cursor.label, "phase": state.phase.id}
    if state.to_act is not None:
        facts["to act"] = f"{state.to_act} ({current_step(state).name.replace('_', ' ')})"
    if ending := state.end or (state.ending and state.ending.reason):
        facts["ending"] = ending
    for player in state.players.values():
        facts[f"cash of {player.id}"] = player.cash
    for name, corporation in state.corporations.items():
        if corporation.space is not None:
            facts[f"cash of {name}"] = corporation.cash
            facts[f"price of {name}"] = corporation.price
            facts[f"president of {name}"] = corporation.president
            facts[f"trains of {name}"] = " ".join(sorted(corporation.trains)) or "none"
            facts[f"stations of {name}"] = len(state.layout.stations(name))
    if breaches := [breach for breach in follower.breaches if breach.rule != "turn"]:
        facts["last action against the rules"] = breaches[-1]
    return facts
