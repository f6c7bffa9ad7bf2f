"""One vocabulary for private powers, abilities, train events and phase changes.

A power is a trigger (`when`), a condition and an effect. Triggers are of three sorts:
events, which set the effect off; windows, in which the owner may choose to use it; and
`always`, for a standing effect that the rules look up when it matters.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple, TypeVar

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, Private, State

TIED = "tied"
WINDOWS = ("any_time", "stock_round", "between_turns", "own_turn", "track_step")


class Event(NamedTuple):
    """Something that has happened. One about a private is heard by that private alone."""

    trigger: str
    corporation: str | None = None
    player: str | None = None
    train: str | None = None
    private: str | None = None
    by_president: bool | None = None


class Effect:
    """What a power does. Subclasses are frozen, and override only what suits their sort."""

    __slots__ = ()
    handles: ClassVar[tuple[type[Action], ...]] = ()

    @classmethod
    def answers(cls, trigger: str) -> bool:
        """Whether this trigger is of a sort that the effect does anything about."""
        automatic, chosen = cls.happen is not Effect.happen, cls.use is not Effect.use
        if trigger == "always":
            return not (automatic or chosen)
        return chosen if trigger in WINDOWS else automatic

    def prepare(self, state: State, held: Held) -> None:
        """Makes any draw that the effect needs, as the game is set up."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        """Takes effect on an event."""

    def actions(self, state: State, held: Held) -> Iterable[Action]:
        """The ways in which its owner may use it now."""
        return ()

    def use(self, state: State, held: Held, action: Action) -> None:
        """Carries out an action of a type that it `handles`."""

    def holds_turn(self, state: State, held: Held) -> bool:
        """Whether a turn should wait for it to be used or declined."""
        return False


@frozen
class Condition:
    """Every field that is set must hold."""

    owner: str | None = None
    phase: str | None = None
    from_phase: str | None = None
    train: str | None = None
    corporation: str | None = None
    by_president: bool | None = None

    def holds(self, state: State, held: Held, event: Event | None) -> bool:
        if self.owner is not None:
            owners = state.players if self.owner == "player" else state.corporations
            if held.owner not in owners:
                return False
        if self.phase is not None and self.phase != state.phase.id:
            return False
        if self.from_phase is not None and not Moment(phase=self.from_phase).reached(state):
            return False
        if event is None:
            return True
        tied = held.private.tied if held.private else None
        corporation = tied if self.corporation == TIED else self.corporation
        return (
            self.train in (None, event.train)
            and corporation in (None, event.corporation)
            and self.by_president in (None, event.by_president)
        )


@frozen
class Power:
    """`rule` is the ruleset key that it came from. `uses` counts down; None is without limit."""

    rule: str
    when: frozenset[str]
    effect: Effect
    condition: Condition = Condition()
    uses: int | None = None


class Held(NamedTuple):
    """A power with its bearer: a private, a corporation, or neither if it is the title's."""

    power: Power
    private: Private | None = None
    corporation: Corporation | None = None

    @property
    def owner(self) -> str | None:
        """The player or corporation that benefits."""
        if self.private:
            return self.private.owner
        return self.corporation.id if self.corporation else None

    def spend(self) -> None:
        """Counts one use, and takes the power from its bearer after the last."""
        bearer, power = self.private or self.corporation, self.power
        if bearer is not None and power.uses is not None:
            rest = (replace(power, uses=power.uses - 1),) if power.uses > 1 else ()
            at = bearer.powers.index(power)
            bearer.powers = bearer.powers[:at] + rest + bearer.powers[at + 1 :]


def borne(state: State, trigger: str | None = None) -> list[Held]:
    """The powers in the game that have this trigger, or all: privates' first, the title's last."""
    found = [
        Held(power, private)
        for private in state.privates.values()
        for power in private.powers
        if trigger is None or trigger in power.when
    ]
    for corporation in state.corporations.values():
        for power in corporation.powers:
            if trigger is None or trigger in power.when:
                found.append(Held(power, None, corporation))
    for power in state.rules.events:
        if trigger is None or trigger in power.when:
            found.append(Held(power))
    return found


def fire(state: State, event: Event) -> None:
    """Sets off every power that waits for this event."""
    for held in borne(state, event.trigger):
        private = held.private
        if private and (
            private.id not in state.privates or event.private not in (None, private.id)
        ):
            continue
        if held.power.condition.holds(state, held, event):
            held.power.effect.happen(state, held, event)


def in_force(state: State, trigger: str) -> list[Held]:
    """The powers of a window, or the standing ones, whose conditions hold."""
    return [held for held in borne(state, trigger) if held.power.condition.holds(state, held, None)]


E = TypeVar("E", bound=Effect)


def standing(state: State, kind: type[E], owner: str | None = None) -> Iterator[tuple[E, Held]]:
    """The standing effects of one kind: everybody's, or those of one owner and of the title."""
    for held in borne(state, "always") if kind in state.rules.effects else ():
        effect = held.power.effect
        if (
            isinstance(effect, kind)
            and (owner is None or held.owner == owner or not (held.private or held.corporation))
            and held.power.condition.holds(state, held, None)
        ):
            yield effect, held


def abilities(state: State, kind: type[E], owner: str) -> list[E]:
    """The standing effects of one kind that help this owner; quick where a title has none."""
    if kind not in state.rules.effects:
        return []
    return [effect for effect, _ in standing(state, kind, owner)]
