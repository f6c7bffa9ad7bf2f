"""Small readings of rule values that several builders share."""

from typing import Any

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import Moment


def by_count(ruleset: Ruleset, key: str, players: int) -> int | None:
    """A figure that may be a table by player count; None where it is a word such as `none`."""
    value = ruleset.need(key)
    if isinstance(value, dict):
        if str(players) not in value:
            message = f'"{key}" has no figure for {players} players'
            raise InputError(ruleset.problem(key, message=message))
        value = value[str(players)]
    return value if isinstance(value, int) else None


def moment(value: Any) -> Moment | None:
    """A train's first purchase or a phase; None for the start or the end of the game."""
    if isinstance(value, dict):
        return Moment(phase=value["phase"])
    return None if value in ("start", "end", "never") else Moment(train=value)


def several(value: str | list[str] | None) -> tuple[str, ...]:
    """None, one name or a list of them, as a tuple."""
    return (value,) if isinstance(value, str) else tuple(value or ())
