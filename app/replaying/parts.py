"""The parts that follow a log of 18xx.games, and the decorators that register them.

Every module of `readers/` is imported, so a mechanic adds a file there and nothing else. A part is
chosen by the game's mechanics, by the sort of entity or by the waiting step, never by title.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged

if TYPE_CHECKING:
    from rules18xx.replaying.site import Site

InGame: TypeAlias = Callable[[GameRules], bool]
"""Whether a game has the mechanic that a part serves. It is asked once, at set-up."""
Read: TypeAlias = Callable[["Site", State, Logged], Iterable[Action]]
OfLogged: TypeAlias = Callable[["Site", State, Logged], bool]
OfState: TypeAlias = Callable[["Site", State], bool]
OfAction: TypeAlias = Callable[[State, Action], bool]
Adapt: TypeAlias = Callable[[GameRules], GameRules]
Draw: TypeAlias = Callable[["Site"], None]


@cache
def with_step(name: str) -> InGame:
    """Games in which some round has a step of this name."""

    def has(rules: GameRules) -> bool:
        rounds = rules.sequence.rounds()
        return any(s.name == name for r in rounds for of in (*r.stages, r.anytime) for s in of)

    return has


def with_effect(kind: type) -> InGame:
    """Games in which some power has an effect of this class."""
    return lambda rules: kind in rules.effects


@frozen
class Part:
    game: InGame | None


@frozen
class Reader(Part):
    kind: str
    entity: str | None
    step: str | None
    when: OfLogged | None
    yields: tuple[type[Action], ...]
    read: Read

    @property
    def conditions(self) -> int:
        return sum(each is not None for each in (self.game, self.entity, self.step, self.when))


@frozen
class SetUpDraw(Part):
    order: int
    draw: Draw


@frozen
class ExtraPass(Part):
    warns: bool
    applies: OfLogged


@frozen
class SkippedStep(Part):
    step: str
    surely: bool
    applies: OfState


@frozen
class Wait(Part):
    step: str
    applies: Callable[[State], bool]


@frozen
class Adaptation(Part):
    adapt: Adapt


@frozen
class Unchecked(Part):
    rule: str
    when: OfAction | None


@dataclass(slots=True)
class Parts:
    """`unlogged` gives the reason for each engine action that no reader yields."""

    readers: list[Reader] = field(default_factory=list)
    draws: list[SetUpDraw] = field(default_factory=list)
    extra_passes: list[ExtraPass] = field(default_factory=list)
    skipped_steps: list[SkippedStep] = field(default_factory=list)
    waits: list[Wait] = field(default_factory=list)
    adaptations: list[Adaptation] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)
    unlogged: dict[type[Action], str] = field(default_factory=dict)
    options: dict[tuple[str | None, str], tuple[str, ...]] = field(default_factory=dict)


_PARTS = Parts()


@cache
def all_parts() -> Parts:
    """Everything that the modules of `readers/` register."""
    package = import_module("rules18xx.replaying.readers")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    return _PARTS


def reads(
    kind: str,
    *yields: type[Action],
    game: InGame | None = None,
    entity: str | None = None,
    step: str | None = None,
    when: OfLogged | None = None,
) -> Callable[[Read], Read]:
    """Registers a reader of the site's actions of this `type`, and the engine actions it `yields`.

    `entity` is the log's `entity_type`, and `step` the name of the engine's waiting step. Of the
    readers whose conditions hold, the one with most conditions reads the action. Each action that
    it yields is played before it goes on, so it sees the state that results.
    """

    def register(read: Read) -> Read:
        _PARTS.readers.append(Reader(game, kind, entity, step, when, yields, read))
        return read

    return register


def not_on_the_site(*actions: type[Action], why: str) -> None:
    """Declares engine actions that no log holds."""
    _PARTS.unlogged.update(dict.fromkeys(actions, why))


def draws_at_set_up(*, order: int, game: InGame) -> Callable[[Draw], Draw]:
    """Registers a draw, which takes numbers from `site.generator` and fills in `site.draws`.

    All draws share the generator, so they go by rising `order`. The site draws the train of an
    event (10), shuffles a deck (20), removes companies (30), lays out an auction (40) and then
    draws the corporation whose shares come with a private (50).
    """

    def register(draw: Draw) -> Draw:
        _PARTS.draws.append(SetUpDraw(game, order, draw))
        return draw

    return register


def extra_pass(
    *, game: InGame | None = None, warns: bool = False
) -> Callable[[OfLogged], OfLogged]:
    """Registers a test for a logged pass that answers a question which the engine does not ask.

    The pass is dropped. A habit `warns` if it cannot tell that the site did ask.
    """

    def register(applies: OfLogged) -> OfLogged:
        _PARTS.extra_passes.append(ExtraPass(game, warns, applies))
        return applies

    return register


def skipped_step(
    step: str, *, game: InGame | None = None, surely: bool = True
) -> Callable[[OfState], OfState]:
    """Registers a test for the site skipping, unlogged, this step while the engine waits in it.

    The pass is supplied at once, or, unless `surely`, only if the next action is out of turn.
    A pass that the rules forbid is never supplied.
    """

    def register(applies: OfState) -> OfState:
        _PARTS.skipped_steps.append(SkippedStep(game, step, surely, applies))
        return applies

    return register


def site_waits(
    step: str, *, game: InGame
) -> Callable[[Callable[[State], bool]], Callable[[State], bool]]:
    """Registers a test for the site waiting in this step of a turn with nothing to decide.

    The step then stays open for the logged pass, which would otherwise answer a later one.
    """

    def register(applies: Callable[[State], bool]) -> Callable[[State], bool]:
        _PARTS.waits.append(Wait(game, step, applies))
        return applies

    return register


def adapts_rules(*, game: InGame) -> Callable[[Adapt], Adapt]:
    """Registers a change to the rules that a log is followed by, for a habit of the site's own.

    It suits one that acts between logged actions, such as giving up on an endless game.
    """

    def register(adapt: Adapt) -> Adapt:
        _PARTS.adaptations.append(Adaptation(game, adapt))
        return adapt

    return register


def unchecked(*rules: str, game: InGame | None = None, when: OfAction | None = None) -> None:
    """Declares rules that the site lets a logged action break. Each breach is a warning."""
    _PARTS.unchecked.extend(Unchecked(game, rule, when) for rule in rules)


def site_option(written: str, *ours: str, title: str | None = None) -> None:
    """Gives our options, which may be none, for an optional rule of the site or of one `title`.

    Without this, `some_rule` selects the option `some-rule`, and an empty string selects nothing.
    Several joined by `+` give further options, for a game that has them all.
    """
    _PARTS.options[title, written] = ours
