"""What a company brings to a run, and what a run consists of."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Literal, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.tiles import BROAD, CITY, KINDS, TOWN

# A hex's name and an index into its tile's track.
PieceId = tuple[str, int]

Passage = Literal["forbidden", "allowed", "once", "unpaid"]
SameHex = Literal["allowed", "forbidden", "not_two_cities", "towns_only", "without_reentry"]


# A stop; a hex; or, in lower case, a group, a hex's place name, a kind of stop, a tile colour, a
# side of the map, one of the run's `own_places`, STATION (the company's own) or ANY.
Place = StopId | str
# A stop lies in an area if it lies in any of the places.
Area = frozenset[Place]
ANY, STATION = "any", "station"
NOWHERE: Area = frozenset()
# Two hexes that adjoin.
Link = frozenset[str]


@frozen
class RoutePlaces:
    """Rules of particular places.

    No route comes to a `closed` stop, or passes through one that is `ends_only`. Stations never
    block an `open` city. A `minor` stop is not one of the two that a route needs. A route visits
    one stop of each area that is `once`. On the hexes in `same_hex_exceptions`, two stops are
    forbidden if the usual rule allows them, and otherwise allowed.

    The hexes of a `paired` couple are one stop: a route that visits the first visits the second,
    which is minor and shares the first's stations. Of each set of borders in `exclusive_track`,
    the company's trains together cross one.
    """

    closed: Area = NOWHERE
    open: Area = NOWHERE
    ends_only: Area = NOWHERE
    minor: Area = NOWHERE
    once: tuple[Area, ...] = ()
    same_hex_exceptions: frozenset[str] = frozenset()
    paired: tuple[tuple[str, str], ...] = ()
    exclusive_track: tuple[tuple[Link, ...], ...] = ()


@frozen
class RouteRules:
    """The rules that vary by title. Each field is named for its ruleset key."""

    route_min_stops: int = 2
    end_in_blocked_city: bool = True
    pass_blocked_city: Passage = "forbidden"
    same_hex_twice: SameHex = "allowed"
    end_at_town: bool = True
    places: RoutePlaces = RoutePlaces()

    def same_hex(self, name: str) -> SameHex:
        """The rule on two stops of this hex."""
        if name not in self.places.same_hex_exceptions:
            return self.same_hex_twice
        return "forbidden" if self.same_hex_twice == "allowed" else "allowed"


class Allowance(NamedTuple):
    """How many stops of some kinds a train may be paid for and may visit; None is unlimited."""

    kinds: tuple[str, ...] = KINDS
    pay: int | None = None
    visit: int | None = None


@frozen
class Train:
    """A train's limits. Where two allowances share a kind, the earlier lies within the later.

    `hexes` limits the borders it may cross. A `local` train may run a single station. It runs
    on track of its own `gauge` and on dual gauge, and may share it with trains of another
    `track_class`. A `car` has no route, but adds to another train's.

    Its multiplier applies only to the stops that it `multiplies`, and it counts only those that it
    is `paid_at`; left empty, each means all. Any stop visited in `always_counts` is counted. Each
    of up to two areas in `ends` holds an end of its route. It never comes to a stop that it
    `avoids`, nor to an `exclusive` one that another train with the same restriction visits.
    """

    name: str
    reach: tuple[Allowance, ...] = (Allowance(),)
    multiplier: int = 1
    local: bool = False
    hexes: int | None = None
    gauge: str = BROAD
    track_class: str = ""
    car: Literal["", "repeats_stop", "adds_towns"] = ""
    multiplies: Area = NOWHERE
    paid_at: Area = NOWHERE
    always_counts: Area = NOWHERE
    ends: tuple[Area, ...] = ()
    avoids: Area = NOWHERE
    exclusive: Area = NOWHERE

    def with_free_towns(self) -> "Train":
        """This train with any number of towns on top of its reach."""
        rows = [row._replace(kinds=tuple(k for k in row.kinds if k != TOWN)) for row in self.reach]
        return replace(self, reach=(Allowance((TOWN,)), *(row for row in rows if row.kinds)))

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
    """Paid to a route that has so many `stops` in each of the `areas`.

    It looks `on` the stops that are counted, all those visited, the two ends (one to each area)
    or the hexes passed through. It pays `amount`, plus the `amounts` at those stops, plus the value
    of the best of them in `again` (of both ends, if it looks on those) over `divisor`; all that
    for each stop in `per`, up to `most`, and times the train's multiplier if `multiplied`. With
    `instead`, the stops in `again` pay nothing of their own.

    With `once`, only one of the company's trains may take it, and no route takes two of one name.
    A `subsidy` goes to the treasury and is no part of the revenue. Left empty, `trains` means all.
    """

    name: str
    amount: int
    areas: tuple[Area, ...] = ()
    once: bool = False
    on: Literal["counted", "visited", "ends", "passed"] = "counted"
    stops: int = 1
    amounts: tuple[tuple[Place, int], ...] = ()
    again: Area = NOWHERE
    divisor: int = 1
    instead: bool = False
    per: Area = NOWHERE
    most: int | None = None
    multiplied: bool = False
    subsidy: bool = False
    trains: frozenset[str] = frozenset()

    @property
    def places(self) -> Area:
        """Every place that it names."""
        return self.per.union(self.again, *self.areas, dict(self.amounts))

    @property
    def can_cost(self) -> bool:
        """Whether it may take something away."""
        return self.amount < 0 or any(amount < 0 for _, amount in self.amounts)

    def is_for(self, train: Train) -> bool:
        """Whether the train can earn it."""
        return not self.trains or train.name in self.trains

    def amount_at(self, names: Area) -> int:
        """What `amounts` gives a stop that lies in these places."""
        return sum([amount for place, amount in self.amounts if place in names])


class Award(NamedTuple):
    """What one bonus paid one route."""

    name: str
    amount: int
    subsidy: bool = False


@frozen
class Run:
    """A company about to run its trains.

    `own_places` gives the areas that go by company, such as "home" and "destination". `left_out`
    names the title's route rules that the run does not apply.
    """

    board: Board
    company: str
    trains: tuple[Train, ...]
    rules: RouteRules = RouteRules()
    bonuses: tuple[Bonus, ...] = ()
    own_places: Mapping[str, Area] = field(default_factory=dict)
    left_out: tuple[str, ...] = ()


class Line(NamedTuple):
    """A continuous line of track: its stops, hexes and pieces, each in order."""

    stops: tuple[StopId, ...]
    hexes: tuple[str, ...]
    pieces: tuple[PieceId, ...]


@frozen
class Route:
    """One train's line and earnings. `paid` holds the stops that count, each with its value.

    The train's multiplier passes over those that are `unmultiplied`.
    """

    train: Train
    line: Line
    paid: tuple[tuple[StopId, int], ...]
    bonuses: tuple[Award, ...] = ()
    subsidies: tuple[Award, ...] = ()
    unmultiplied: tuple[StopId, ...] = ()

    @property
    def revenue(self) -> int:
        """The paid stops times the train's multiplier, plus bonuses."""
        total, multiplier = 0, self.train.multiplier
        for stop, value in self.paid:
            total += value if stop in self.unmultiplied else value * multiplier
        for bonus in self.bonuses:
            total += bonus.amount
        return total

    @property
    def subsidy(self) -> int:
        """What the route earns for the treasury, beside its revenue."""
        return sum([award.amount for award in self.subsidies])

    @property
    def working(self) -> str:
        """The sum behind the revenue, such as `20 + 30 + 50 port = 100`."""
        terms = [str(value) for stop, value in self.paid if stop not in self.unmultiplied]
        if terms and self.train.multiplier != 1:
            terms = [f"({' + '.join(terms)}) × {self.train.multiplier}"]
        terms += [str(value) for stop, value in self.paid if stop in self.unmultiplied]
        text = " + ".join(terms)
        for name, amount, _ in self.bonuses:
            text += f" {'-' if amount < 0 else '+'} {abs(amount)} {name}"
        text = text if text == str(self.revenue) else f"{text} = {self.revenue}"
        return text + "".join(f"; {a.amount} {a.name} to the treasury" for a in self.subsidies)


def route_over(
    train: Train, line: Line, counted: Sequence[tuple[StopId, int, int]], awards: Sequence[Award]
) -> Route:
    """The route that counts these stops, each given with its value and what multiplies it."""
    return Route(
        train,
        line,
        tuple([(stop, value if factor else 0) for stop, value, factor in counted]),
        tuple([award for award in awards if not award.subsidy]),
        tuple([award for award in awards if award.subsidy]),
        tuple([stop for stop, _, factor in counted if factor not in (0, train.multiplier)]),
    )


@frozen
class Best:
    """The best routes found, and a total that none can exceed under the rules that were applied.

    `left_out` names the title's rules that were not.
    """

    routes: tuple[Route, ...]
    upper_bound: int
    left_out: tuple[str, ...] = ()

    @property
    def revenue(self) -> int:
        """The routes' total."""
        return sum(route.revenue for route in self.routes)

    @property
    def subsidy(self) -> int:
        """What the routes earn for the treasury."""
        return sum(route.subsidy for route in self.routes)

    @property
    def optimal(self) -> bool:
        """Whether the total is proved to be the highest under all the title's rules."""
        return self.revenue == self.upper_bound and not self.left_out
