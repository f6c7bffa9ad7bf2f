"""What a company brings to a run, and what a run consists of."""

from dataclasses import replace
from typing import Literal, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.tiles import BROAD, CITY, KINDS

# A hex's name and an index into its tile's track.
PieceId = tuple[str, int]

Passage = Literal["forbidden", "allowed", "once", "unpaid"]
SameHex = Literal["allowed", "forbidden", "not_two_cities", "towns_only"]


@frozen
class RouteRules:
    """The rules that vary by title. Each field has the name of its ruleset key."""

    route_min_stops: int = 2
    end_in_blocked_city: bool = True
    pass_blocked_city: Passage = "forbidden"
    same_hex_twice: SameHex = "allowed"
    end_at_town: bool = True


class Allowance(NamedTuple):
    """How many stops of some kinds a train may be paid for and may visit; None is unlimited."""

    kinds: tuple[str, ...] = KINDS
    pay: int | None = None
    visit: int | None = None


@frozen
class Train:
    """A train's limits. Where two allowances share a kind, the earlier lies within the later.

    `hexes` limits the borders it may cross. A `local` train may run a single station. It runs
    on track of its own `gauge` and on dual gauge.
    """

    name: str
    reach: tuple[Allowance, ...] = (Allowance(),)
    multiplier: int = 1
    local: bool = False
    hexes: int | None = None
    gauge: str = BROAD

    def extended(self, stops: int) -> "Train":
        """This train with more stops in its last allowance for cities."""
        rows = list(self.reach)
        for index in reversed(range(len(rows))):
            kinds, pay, visit = rows[index]
            if CITY in kinds:
                limits = (None if limit is None else limit + stops for limit in (pay, visit))
                rows[index] = Allowance(kinds, *limits)
                break
        return replace(self, reach=tuple(rows))


@frozen
class Bonus:
    """Paid to a route that counts a stop in each of the areas, after any multiplier.

    With `once`, only one of the company's trains may take it.
    """

    name: str
    amount: int
    areas: tuple[frozenset[StopId], ...]
    once: bool = False


@frozen
class Run:
    """A company about to run its trains."""

    board: Board
    company: str
    trains: tuple[Train, ...]
    rules: RouteRules = RouteRules()
    bonuses: tuple[Bonus, ...] = ()


class Line(NamedTuple):
    """A continuous line of track: its stops, hexes and pieces, each in order."""

    stops: tuple[StopId, ...]
    hexes: tuple[str, ...]
    pieces: tuple[PieceId, ...]


@frozen
class Route:
    """One train's line and earnings. `paid` holds the stops that count, each with its value."""

    train: Train
    line: Line
    paid: tuple[tuple[StopId, int], ...]
    bonuses: tuple[Bonus, ...] = ()

    @property
    def revenue(self) -> int:
        """The paid stops times the train's multiplier, plus bonuses."""
        base = sum(value for _, value in self.paid)
        return base * self.train.multiplier + sum(bonus.amount for bonus in self.bonuses)

    @property
    def working(self) -> str:
        """The sum behind the revenue, such as `20 + 30 + 50 port = 100`."""
        text = " + ".join(str(value) for _, value in self.paid)
        if self.train.multiplier != 1:
            text = f"({text}) × {self.train.multiplier}"
        text += "".join(f" + {bonus.amount} {bonus.name}" for bonus in self.bonuses)
        return text if text == str(self.revenue) else f"{text} = {self.revenue}"


@frozen
class Best:
    """The best routes found, and a total that no legal routes can exceed."""

    routes: tuple[Route, ...]
    upper_bound: int

    @property
    def revenue(self) -> int:
        """The routes' total."""
        return sum(route.revenue for route in self.routes)

    @property
    def optimal(self) -> bool:
        """Whether the total is proved to be the highest."""
        return self.revenue == self.upper_bound
