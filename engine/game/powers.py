"""One vocabulary for private powers, abilities, train events and phase changes.

A power is a trigger (`when`), a condition and an effect. Triggers are of three sorts:
events, which set the effect off; windows, in which the owner may choose to use it; and
`always`, for a standing effect that answers a query when it matters.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from typing import Any, ClassVar, NamedTuple, TypeVar

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.hooks import mark
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, Note, Private, State
from rules18xx.engine.game.windows import WINDOWS

TIED, OWNER = "tied", "owner"

USES = Note[tuple[tuple[str, str | None], ...]]("game", "power_uses", ())
"""The bearer of each power that was used by choice, in order, with any hex that it was used on."""
LAID = Note[tuple[str, ...]]("turn", "laid", ())
"""The colour that each of the turn's tiles covered."""
CHOSEN = Note[Mapping[str, str]]("game", "chosen", {})
_USED_IN_ROUND = Note[tuple[tuple[str, str], ...]]("round", "powers_used", ())


class Event(NamedTuple):
    """Something that has happened. One about a private is heard by that private alone."""

    trigger: str
    corporation: str | None = None
    player: str | None = None
    train: str | None = None
    private: str | None = None
    by_president: bool | None = None
    copy: int | str | None = None
    hex: str | None = None
    other: str | None = None
    amount: int = 0


Listener = TypeVar("Listener", bound=Callable[[Any, State, Event], None])


def on(*triggers: str) -> Callable[[Listener], Listener]:
    """Marks a mechanic's method that hears these events, before any power does."""
    return lambda method: mark(method, *triggers)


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

    def parts(self) -> Iterable[object]:
        """The mechanics that come with it, and go on working after its bearer has gone."""
        return ()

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
    copy: int | str | None = None
    train_drawn_from: tuple[str, ...] = ()
    until_phase: str | None = None
    hexes: tuple[str, ...] = ()
    color: str | None = None
    edge: str | None = None
    steps: tuple[str, ...] = ()
    has_train: bool | None = None
    has_laid: bool | None = None
    used: bool | None = None
    chosen: str | None = None
    first_turn: bool | None = None
    _is_plain: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        rare = (self.until_phase, self.has_train, self.has_laid, self.used, self.chosen)
        is_plain = not self.steps and {*rare, self.first_turn} == {None}
        object.__setattr__(self, "_is_plain", is_plain)

    def drawn_train(self, state: State) -> str:
        return state.shuffled("event_train", self.train_drawn_from)[0]

    def holds(self, state: State, held: Held, event: Event | None) -> bool:
        if not (self._is_plain or self._holds_of_play(state, held)):
            return False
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
        corporation = {TIED: tied, OWNER: held.owner or ""}.get(
            self.corporation or "", self.corporation
        )
        return (
            self.train in (None, event.train)
            and (not self.train_drawn_from or event.train == self.drawn_train(state))
            and corporation in (None, event.corporation)
            and self.copy in (None, event.copy)
            and self.by_president in (None, event.by_president)
            and (not self.hexes or event.hex in self.hexes)
            and self.edge in (None, event.other)
            and (not self.color or self.color == (event.hex and state.layout.tile(event.hex).color))
        )

    def _holds_of_play(self, state: State, held: Held) -> bool:
        cursor, company = state.cursor, state.corporations.get(held.user(state) or "")
        step = cursor.round.stages[cursor.stage][cursor.step].name if cursor.step >= 0 else None
        return (
            not (self.until_phase and Moment(phase=self.until_phase).reached(state))
            and (not self.steps or step in self.steps)
            and self.has_train in (None, bool(company and company.trains + company.rusted))
            and self.first_turn in (None, bool(company and not company.turns))
            and self.has_laid in (None, bool(LAID.get(state)))
            and self.used in (None, any(bearer == held.bearer for bearer, _ in USES.get(state)))
            and self.chosen in (None, CHOSEN.get(state).get(held.bearer))
        )


@frozen
class Power:
    """`rule` is the ruleset key that it came from. `uses` counts down; None is without limit.

    One that is `lent` by a player serves whichever of the player's companies is operating. One that
    `outlives` its private passes to the company that owns the private when it closes.
    """

    rule: str
    when: frozenset[str]
    effect: Effect
    condition: Condition = Condition()
    uses: int | None = None
    name: str = ""
    per_round: int | None = None
    lent: bool = False
    outlives: bool = False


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

    @property
    def bearer(self) -> str:
        """The id of its private or corporation."""
        bearer = self.private or self.corporation
        return bearer.id if bearer else ""

    def user(self, state: State) -> str | None:
        """Who would use it now: its owner, or the owner's operating company if it is lent."""
        company = state.corporations.get(state.cursor.actor) if self.power.lent else None
        return company.id if company and company.president == self.owner else self.owner

    def is_ready(self, state: State) -> bool:
        """Whether its condition holds, and this round has a use of it left."""
        power = self.power
        if power.per_round and (
            _USED_IN_ROUND.get(state).count((self.bearer, power.name)) >= power.per_round
        ):
            return False
        return power.condition.holds(state, self, None)

    def serves(self, state: State, name: str) -> bool:
        """Whether it works for this player or corporation, as the title's own powers do for all."""
        if self.power.lent and name in state.corporations:
            return self.owner in (name, state.corporations[name].president or name)
        return self.owner == name or not (self.private or self.corporation)

    def spend(self) -> None:
        """Counts one use, and takes the power from its bearer after the last."""
        bearer, power = self.private or self.corporation, self.power
        if bearer is not None and power.uses is not None:
            rest = (replace(power, uses=power.uses - 1),) if power.uses > 1 else ()
            at = bearer.powers.index(power)
            bearer.powers = bearer.powers[:at] + rest + bearer.powers[at + 1 :]


def count_use(state: State, held: Held, name: str | None = None) -> None:
    """Counts a use that the owner chose, perhaps on a hex."""
    held.spend()
    USES.set(state, (*USES.get(state), (held.bearer, name)))
    if held.power.per_round:
        _USED_IN_ROUND.set(state, (*_USED_IN_ROUND.get(state), (held.bearer, held.power.name)))


def note_use(state: State, held: Held, name: str | None = None) -> None:
    """Counts a use, and tells the private's other powers."""
    count_use(state, held, name)
    if (private := held.private) and not state.rules.as_released:
        fire(state, Event("power_used", private=private.id, hex=name))
        if all(power.when.isdisjoint(WINDOWS) for power in private.powers):
            fire(state, Event("used_up", private=private.id))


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


def having(state: State, kinds: frozenset[type]) -> list[Held]:
    """The powers in the game whose effects are of these classes, in the order of `borne`."""
    found = [
        Held(power, private)
        for private in state.privates.values()
        for power in private.powers
        if type(power.effect) in kinds
    ]
    for corporation in state.corporations.values():
        for power in corporation.powers:
            if type(power.effect) in kinds:
                found.append(Held(power, None, corporation))
    return found + [Held(power) for power in state.rules.events if type(power.effect) in kinds]


def fire(state: State, event: Event) -> None:
    """Tells every mechanic that listens for this event, and sets off every power that waits."""
    if event.trigger not in state.rules.heeded:
        return
    for listener in state.rules.hooks.get(event.trigger, ()):
        listener(state, event)
    for held in borne(state, event.trigger) if event.trigger in state.rules.triggers else ():
        private = held.private
        if private and (
            private.id not in state.privates or event.private not in (None, private.id)
        ):
            continue
        if held.power.condition.holds(state, held, event):
            held.power.effect.happen(state, held, event)


def in_force(state: State, trigger: str) -> list[Held]:
    """The powers of a window, or the standing ones, whose conditions hold."""
    return [held for held in borne(state, trigger) if held.is_ready(state)]


def speaks_for(state: State, owner: str | None, actor: str | None) -> bool:
    """Whether the owner is this player or corporation, or that corporation's president."""
    corporation = state.corporations.get(actor or "")
    return owner == actor or (corporation is not None and owner == corporation.president)


def holds_turn(state: State, window: str) -> bool:
    """Whether the one on turn has a power for this window that is worth waiting for."""
    for held in borne(state, window) if window in state.rules.triggers else ():
        is_own = speaks_for(state, held.owner, state.cursor.actor)
        if is_own and held.is_ready(state) and held.power.effect.holds_turn(state, held):
            return True
    return False
