"""Everything that changes during a game."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from rules18xx.engine.errors import RuleError

if TYPE_CHECKING:
    from rules18xx.engine.game.board import Layout
    from rules18xx.engine.game.ending import Ending
    from rules18xx.engine.game.market import Space
    from rules18xx.engine.game.powers import Power
    from rules18xx.engine.game.rounds import Round, Step
    from rules18xx.engine.game.rules import Charter, GameRules, Kind, Phase, PrivateCard

T = TypeVar("T")


class Entry(NamedTuple):
    """One line of the game's log, with the rule behind it."""

    round: str
    rule: str
    text: str


@dataclass(slots=True)
class Account:
    """Anything that holds cash: the bank, a player, a corporation."""

    id: str
    cash: int


@dataclass(slots=True)
class Corporation(Account):
    """A company of any kind. A closed one has left `State.corporations`.

    Only `holdings` changes `held` (by player), `unsold`, `pool` and `elsewhere`, which count
    shares. `stations` lists the unplaced ones, and `rusted` the trains kept only for a last run.
    `halves` says how many certificates of half a share each holder has. `pool` is net of shorts,
    and `uncancelled` counts those of them that leave the pool's ordinary shares on sale.
    """

    charter: Charter
    kind: Kind
    stations: tuple[int, ...]
    powers: tuple[Power, ...]
    unsold: int
    held: dict[str, int] = field(default_factory=dict)
    pool: int = 0
    elsewhere: Mapping[str, int] = field(default_factory=dict)
    started: bool = False
    president: str | None = None
    par: int = 0
    space: Space | None = None
    arrival: int = 0
    formed: int = 0
    floated: bool = False
    home_placed: bool = False
    turns: int = 0
    trains: tuple[str, ...] = ()
    rusted: tuple[str, ...] = ()
    halves: Mapping[str, int] = field(default_factory=dict)
    uncancelled: int = 0

    @classmethod
    def printed(cls, charter: Charter) -> Corporation:
        """The company before anybody has started it."""
        kind = charter.kind
        return cls(charter.id, 0, charter, kind, charter.stations, charter.powers, kind.shares)

    @property
    def in_receivership(self) -> bool:
        """Whether it has started and has no president."""
        return self.started and self.president is None

    @property
    def price(self) -> int:
        """The market price of one share; 0 without one."""
        return self.space.price if self.space else 0

    def shares(self, percent: int) -> int:
        """How many whole shares make up a percentage, which files and actions speak in."""
        return percent * self.kind.shares // 100

    def percent(self, shares: int) -> int:
        """The percentage that so many shares make up."""
        return shares * 100 // self.kind.shares

    def value(self, shares: int) -> int:
        """What so many shares are worth at the market price, rounded up."""
        return -(-shares * self.price * self.kind.price_multiple // self.kind.parts)


@dataclass(slots=True)
class Private:
    """An open private. `tied` is the corporation whose presidency comes with it."""

    id: str
    card: PrivateCard
    income: int
    powers: tuple[Power, ...]
    owner: str | None = None
    tied: str | None = None


@dataclass(slots=True)
class Cursor:
    """Where play stands: in which round, in which of its stages, whose turn, at which step.

    `followed` counts from 1 in a round that is among its slot's followers.
    """

    round: Round
    label: str
    slot: int
    repeat: int = 1
    repeats: int = 1
    stage: int = 0
    actor: str = ""
    step: int = -1
    passed: bool = False
    followed: int = 0


@dataclass(slots=True)
class State:
    """A game in progress. `copy` is cheap, and shares nothing that either game changes.

    `seats` is the present order round the table. Those who are `out` keep a seat and an account,
    but take no turns.
    """

    rules: GameRules
    seed: int
    draws: Mapping[str, Sequence[str]]
    bank: Account
    players: dict[str, Account]
    corporations: dict[str, Corporation]
    privates: dict[str, Private]
    layout: Layout
    depot: dict[str, int | None]
    phase: Phase
    priority: str
    cursor: Cursor
    seats: tuple[str, ...]
    out: frozenset[str] = frozenset()
    pool_trains: tuple[str, ...] = ()
    trains_seen: frozenset[str] = frozenset()
    scrapped: tuple[str, ...] = ()
    cycle: int = 0
    sets_done: int = 0
    operating_rounds: int = 0
    arrivals: int = 0
    interrupts: tuple[Step, ...] = ()
    notes: dict[str, dict[str, Any]] = field(
        default_factory=lambda: {"turn": {}, "round": {}, "game": {}}
    )
    ending: Ending | None = None
    end: str | None = None
    to_act: str | None = None
    waived: frozenset[str] = frozenset()
    log: list[Entry] | None = None

    def copy(self) -> State:
        """An independent game at the same moment."""
        twin = _clone(self)
        twin.bank = _clone(self.bank)
        twin.players = {key: _clone(player) for key, player in self.players.items()}
        twin.corporations = {key: _clone(each) for key, each in self.corporations.items()}
        for corporation in twin.corporations.values():
            corporation.held = dict(corporation.held)
        twin.privates = {key: _clone(private) for key, private in self.privates.items()}
        twin.depot = dict(self.depot)
        twin.cursor = _clone(self.cursor)
        twin.notes = {scope: dict(notes) for scope, notes in self.notes.items()}
        twin.log = None if self.log is None else list(self.log)
        return twin

    @property
    def operating(self) -> Corporation:
        """The corporation whose turn it is."""
        return self.corporations[self.cursor.actor]

    def account(self, name: str) -> Account:
        """The player or corporation of this name."""
        return self.players.get(name) or self.corporations[name]

    def corporation(self, name: str) -> Corporation:
        """The corporation that an action names."""
        if name not in self.corporations:
            raise RuleError("corporations", f"no corporation {name} is in the game")
        return self.corporations[name]

    def private(self, name: str) -> Private:
        """The open private that an action names."""
        if name not in self.privates:
            raise RuleError("privates", f"no private {name} is open")
        return self.privates[name]

    def president(self, corporation: Corporation) -> Account:
        """The player who runs a started corporation."""
        assert corporation.president is not None
        return self.players[corporation.president]

    def unstarted(self, kind: str) -> list[str]:
        """The corporations of this kind that nobody has started yet."""
        return [c.id for c in self.corporations.values() if not c.started and c.kind.name == kind]

    def seats_after(self, player: str) -> list[str]:
        """The players still in, clockwise, ending with this one."""
        return self._clockwise(self.seats.index(player) + 1)

    def seats_from(self, player: str) -> list[str]:
        """The players still in, clockwise, beginning with this one."""
        return self._clockwise(self.seats.index(player))

    def _clockwise(self, first: int) -> list[str]:
        return [name for name in self.seats[first:] + self.seats[:first] if name not in self.out]

    def pay(self, payer: Account, payee: Account, amount: int) -> None:
        """Moves cash. The bank goes on paying after it breaks."""
        payer.cash -= amount
        payee.cash += amount
        if payer is self.bank:
            self.rules.end.check_bank(self)

    def objections_to_cost(self, payer: Account, price: int) -> Iterator[RuleError]:
        """Why a price cannot be paid."""
        if price > payer.cash:
            money = self.rules.money
            yield RuleError("cash", f"{payer.id} has {money(payer.cash)} and needs {money(price)}")

    def say(self, rule: str, text: str) -> None:
        """Adds a line to the log, if one is kept."""
        if self.log is not None:
            self.log.append(Entry(self.cursor.label, rule, text))

    def enforce(self, objections: Iterable[RuleError]) -> None:
        """Raises the first objection whose rule is not waived."""
        for objection in objections:
            if objection.rule not in self.waived:
                raise objection

    def interrupt(self, step: Step) -> None:
        """Puts a decision ahead of the round's own steps, after those already waiting."""
        self.interrupts += (step,)

    def shuffled(self, draw: str, items: Iterable[str]) -> list[str]:
        """The items in the order that the seed gives this draw; any fixed in `draws` come first."""
        order = list(items)
        random.Random(f"{self.seed}:{draw}").shuffle(order)
        fixed = [item for item in self.draws.get(draw, ()) if item in order]
        return fixed + [item for item in order if item not in fixed]


@dataclass(frozen=True)
class Note(Generic[T]):
    """A fact that a step keeps until the turn, round or game ends. Values must be immutable."""

    scope: Literal["turn", "round", "game"]
    name: str
    default: T

    def get(self, state: State) -> T:
        value: T = state.notes[self.scope].get(self.name, self.default)
        return value

    def set(self, state: State, value: T) -> None:
        state.notes[self.scope][self.name] = value


def allowed(objections: Iterable[RuleError]) -> bool:
    """Whether nothing objects."""
    for _ in objections:
        return False
    return True


def _clone(original: T) -> T:
    kind: Any = type(original)
    twin: T = kind(*_fields_of(kind)(original))
    return twin


@cache
def _fields_of(kind: Any) -> attrgetter[Any]:
    return attrgetter(*kind.__match_args__)
