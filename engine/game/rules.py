"""The fixed rules and components of one game, for one number of players."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING

from rules18xx.engine.frozen import frozen

if TYPE_CHECKING:
    from rules18xx.engine.game.board import Layout
    from rules18xx.engine.game.ending import EndRules
    from rules18xx.engine.game.market import Market
    from rules18xx.engine.game.order import OperatingOrder
    from rules18xx.engine.game.powers import Power
    from rules18xx.engine.game.rounds import Sequence
    from rules18xx.engine.game.runs import Running
    from rules18xx.engine.game.shares import ShareRules
    from rules18xx.engine.game.state import State
    from rules18xx.engine.game.tiles import TrackRules
    from rules18xx.engine.mapmaking.maker import MapMaker


@frozen
class Charter:
    """A corporation as printed. `stations` gives the cost of each, the home station first."""

    id: str
    number: int
    kind: str
    share_percent: int
    president_percent: int
    stations: tuple[int, ...]
    home: str | None
    powers: tuple[Power, ...] = ()


@frozen
class PrivateCard:
    """A private as printed."""

    id: str
    price: int
    income: int
    powers: tuple[Power, ...] = ()


@frozen
class TrainCard:
    """A type of train. `count` is None where there is no limit; `trade_in` gives discounts."""

    id: str
    price: int
    count: int | None
    rusts_on: tuple[str, ...] = ()
    available_from_phase: str | None = None
    same_card_as: str | None = None
    trade_in: Mapping[str, int] = field(default_factory=dict)

    @property
    def pile(self) -> str:
        """The type among whose unsold cards this one lies."""
        return self.same_card_as or self.id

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
    With a `map_maker`, the map and homes are filled in as each game is set up. `effects` holds
    the kinds of effect that any power has.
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
    map_maker: MapMaker | None = None
    effects: frozenset[type] = field(init=False, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.players, self.bank, self.starting_cash))

    def __post_init__(self) -> None:
        bearers: list[Charter | PrivateCard] = [
            *self.corporations.values(),
            *self.privates.values(),
        ]
        powers = [*self.events, *(power for bearer in bearers for power in bearer.powers)]
        object.__setattr__(self, "effects", frozenset(type(power.effect) for power in powers))

    def money(self, amount: int) -> str:
        """An amount in the title's currency."""
        return self.currency.replace("{}", str(amount))
