"""Loads rulesets, and refuses a mix of options that leaves a game with parts that do not fit."""

import os

from rules18xx.compiler.problems import Problem
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.ruleset import Ruleset


def load(spec: str | os.PathLike[str], players: int | None = None) -> Ruleset:
    """The ruleset that `spec` names. Raises InputError with every mistake in it."""
    return open_title(spec).resolve(players)


def open_title(spec: str | os.PathLike[str], strict: bool = False) -> Resolver:
    """The title that `spec` names, on which to try modes, options and player counts."""
    return Resolver(spec, strict, misfits=_misfits)


def _misfits(ruleset: Ruleset) -> list[Problem]:
    # Showing a title needs no engine, which takes longer to import than the title does to load.
    from rules18xx.compiler.build.game import misfits

    return misfits(ruleset)
