"""The fixed rules and components of one game, for one number of players."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.hooks import Hooks, bound, marked

if TYPE_CHECKING:
    from rules18xx.engine.game.board import Layout
    from rules18xx.engine.game.ending import EndRules
    from rules18xx.engine.game.market import Market
    from rules18xx.engine.game.moves import Move
    from rules18xx.engine.game.order import OperatingOrder
    from rules18xx.engine.game.powers import Power
    from rules18xx.engine.game.rounds import Sequence
    from rules18xx.engine.game.runs import Running
    from rules18xx.engine.game.shares import ShareRules
    from rules18xx.engine.game.state import State
    from rules18xx.engine.game.tiles import TrackRules
    from rules18xx.engine.mapmaking.maker import MapMaker


@frozen
class Kind:
    """A sort of company, with the rules that go with it. `companies.convert` changes it in play.

    Under `incremental` capitalisation the unsold shares are the company's own, at market price.
    One that is not `priced` has no marker on the market. It takes none of the steps in `skips`.
    With a `fixed_payout`, it has no choice but to pay out that percentage of its revenue. Its
    marker does not move right from the market zone named as its `ceiling`.
    Against the limit, it takes `shares_per_certificate` ordinary shares to fill one place.
    Where some certificates are half shares, all its shares are counted in halves: `parts` is 2.
    """

    name: str
    shares: int
    president_shares: int
    float_percent: int
    incremental: bool
    unsold_to_pool: bool
    priced: bool = True
    skips: frozenset[str] = frozenset()
    fixed_payout: int | None = None
    price_multiple: int = 1
    parts: int = 1
    ceiling: str = ""
    shares_per_certificate: int = 1


@frozen
class Charter:
    """A corporation as printed. `stations` gives the cost of each, the home station first.

    It starts with `cash` from the bank, and with `trains` that are none of those on sale.
    """

    id: str
    number: int
    kind: Kind
    stations: tuple[int, ...]
    home: str | None
    powers: tuple[Power, ...] = ()
    cash: int = 0
    trains: tuple[str, ...] = ()


@frozen
class PrivateCard:
    """A private as printed."""

    id: str
    price: int
    income: int
    powers: tuple[Power, ...] = ()
    opening_price: int | None = None
    counts: bool = True

    @property
    def cost(self) -> int:
        """What the bank asks for it."""
        return self.price if self.opening_price is None else self.opening_price


@frozen
class TrainCard:
    """A type of train. `count` is None where there is no limit; `trade_in` gives discounts.

    Of the `count`, as many as are in `reserve` are not for sale until a power releases them.
    A type that is `outside_limit` names its group, of which a company keeps one and sells none.
    """

    id: str
    price: int
    count: int | None
    rusts_on: tuple[str, ...] = ()
    available_from_phase: str | None = None
    same_card_as: str | None = None
    trade_in: Mapping[str, int] = field(default_factory=dict)
    obsolete_on: tuple[str, ...] = ()
    reserve: int = 0
    outside_limit: str | None = None

    @property
    def pile(self) -> str:
        """The type among whose unsold cards this one lies."""
        return self.same_card_as or self.id

    @property
    def is_never_sold(self) -> bool:
        """Whether every one is in reserve, and so can only come by a power."""
        return self.reserve == self.count

    def cost(self, traded: str | None = None) -> int:
        """The price with a train of this type traded in. The bank gives no change."""
        return max(0, self.price - self.trade_in.get(traded or "", 0))


@frozen
class Phase:
    """`number` is its place among the phases. `train_limit` is by kind of corporation."""

    id: str
    number: int
    starts_on: tuple[str, ...]
    train_limit: Mapping[str, int]
    tile_colors: tuple[str, ...]
    operating_rounds: int
    par_range: tuple[int, int] | None = None


@frozen
class Moment:
    """The first train of a type, or the start of a phase."""

    train: str | None = None
    phase: str | None = None

    def reached(self, state: State) -> bool:
        if self.phase is not None:
            return state.phase.number >= state.rules.phases[self.phase].number
        return self.train in state.trains_seen

    def __str__(self) -> str:
        return f"phase {self.phase}" if self.phase else f"the first {self.train}-train"


@frozen
class GameRules:
    """What several steps share. A rule that only one step needs is a field of that step.

    A bank without limit starts at 0, so that all cash in the game still adds up to `bank`.
    With a `map_maker`, the map and homes are filled in as each game is set up.

    `mechanics` holds what a title opts into outside its rounds: moves, and anything that answers
    a query, objects to an action or listens for an event. Steps may do the last three too.
    `as_released` keeps the faults of release 1 that games saved by it depend on.
    """

    players: int
    currency: str
    bank: int
    starting_cash: int
    corporations: Mapping[str, Charter]
    privates: Mapping[str, PrivateCard]
    trains: Mapping[str, TrainCard]
    phases: Mapping[str, Phase]
    events: tuple[Power, ...]
    market: Market
    shares: ShareRules
    layout: Layout
    track: TrackRules
    home_timing: str
    running: Running
    order: OperatingOrder
    sequence: Sequence
    end: EndRules
    pool_trains_rust: bool = True
    discards_to_pool: bool = True
    pool_trains_turn: bool = True
    map_maker: MapMaker | None = None
    mechanics: tuple[object, ...] = ()
    as_released: bool = False
    # Worked out from the fields above.
    parts: tuple[object, ...] = field(init=False, compare=False, repr=False)
    hooks: Hooks = field(init=False, compare=False, repr=False)
    moves: Mapping[str, tuple[Move[Any], ...]] = field(init=False, compare=False, repr=False)
    effects: frozenset[type] = field(init=False, compare=False, repr=False)
    triggers: frozenset[str] = field(init=False, compare=False, repr=False)
    answered_by_powers: Mapping[object, frozenset[type]] = field(
        init=False, compare=False, repr=False
    )
    heeded: frozenset[object] = field(init=False, compare=False, repr=False)
    """The queries, events and actions to which some mechanic or power attends."""

    def __hash__(self) -> int:
        return hash((self.players, self.bank, self.starting_cash))

    def __post_init__(self) -> None:
        bearers: list[Charter | PrivateCard] = [
            *self.corporations.values(),
            *self.privates.values(),
        ]
        powers = [*self.events, *(power for bearer in bearers for power in bearer.powers)]
        parts: list[Any] = []
        of_powers = (part for power in powers for part in power.effect.parts())
        for part in (*self.sequence.parts(), *self.mechanics, *of_powers):
            if part not in parts:
                parts.append(part)
        moves: dict[str, tuple[Move[Any], ...]] = {}
        for part in parts:
            for step in getattr(part, "steps", ()):
                moves[step] = (*moves.get(step, ()), part)
        effects: set[type] = {type(power.effect) for power in powers}
        for name, value in {
            "parts": tuple(parts),
            "hooks": bound(parts),
            "moves": moves,
            "effects": frozenset(effects),
            "triggers": frozenset(trigger for power in powers for trigger in power.when),
            "answered_by_powers": {
                key: frozenset(each for each in effects if key in marked(each))
                for effect in effects
                for key in marked(effect)
            },
        }.items():
            object.__setattr__(self, name, value)
        heeded = self.triggers.union(self.hooks, self.answered_by_powers)
        object.__setattr__(self, "heeded", heeded)

    def money(self, amount: int) -> str:
        """An amount in the title's currency."""
        return self.currency.replace("{}", str(amount))
