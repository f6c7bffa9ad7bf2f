"""A moment of a game, arranged for the page from the engine's account of it."""

from collections.abc import Callable, Iterator, Mapping
from string import ascii_lowercase
from typing import Any, NamedTuple

from rules18xx.engine.game import shares, trains
from rules18xx.engine.game.facts import NONE, Facts, account, hand
from rules18xx.engine.game.market import Space
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.play import winners
from rules18xx.engine.game.rounds import OPERATED
from rules18xx.engine.game.runs import REVENUE, SETTLED
from rules18xx.engine.game.state import State
from rules18xx.web.offers import heading

# The facts that have a place of their own on the page. Any other is listed by its name.
_PLACED = {
    "game": """players corporations bank bank_trains pool_trains phase priority seats round hexes
        end""",
    "player": "cash out shares privates certificates worth",
    "corporation": """closed floated president cash par price row column size stations_left
        ipo_percent pool_percent trains obsolete stations privates""",
}
_WRAPPED_ROW = 11

Money = Callable[[int], str]


class Cell(NamedTuple):
    """A space of the market, with its markers from the top down."""

    space: Space
    markers: list[str]


class View:
    def __init__(self, state: State, hides_hand: bool = False) -> None:
        self.state, self.facts, self.hides_hand = state, account(state), hides_hand
        self.facts |= dict.fromkeys(hand(state)) if hides_hand else hand(state)
        self.players = {name: self.facts["players"][name] for name in state.seats}
        ranks = {each.id: n for n, each in enumerate(by_market(state.corporations.values()))}
        started = [each.id for each in state.corporations.values() if each.started]
        started.sort(key=lambda id_: ranks.get(id_, -1))
        self.companies = {id_: self.facts["corporations"][id_] for id_ in started}
        self.unstarted = [each.id for each in state.corporations.values() if not each.started]
        self.operated = OPERATED.get(state)
        self.winners = winners(state) if state.end else []
        self.revenue = None if SETTLED.get(state) else REVENUE.get(state)
        self.next_train = state.rules.trains.get(trains.next_train(state) or "")
        self.with_powers = [each.id for each in state.corporations.values() if each.powers]
        zones = {zone for space in state.rules.market.spaces.values() for zone in space.zones}
        self.zones = _marks(sorted(zones))

    def certificate_limit(self, player: str) -> int | None:
        return shares.certificate_limit(self.state, player)

    def train_limit(self, company: str) -> int:
        return trains.limit(self.state, self.state.corporations[company])

    def market(self) -> list[list[Cell | None]]:
        """The rows of the market. One long row is folded."""
        spaces, piles = self.state.rules.market.spaces, dict[Space | None, list[str]]()
        for company in sorted(self.state.corporations.values(), key=lambda each: each.arrival):
            piles.setdefault(company.space, []).append(company.id)
        height, width = (1 + max((at[n] for at in spaces), default=-1) for n in (0, 1))
        grid = [[spaces.get((row, column)) for column in range(width)] for row in range(height)]
        if height == 1 and width > _WRAPPED_ROW:
            grid = [grid[0][n : n + _WRAPPED_ROW] for n in range(0, width, _WRAPPED_ROW)]
        return [[space and Cell(space, piles.get(space, [])) for space in row] for row in grid]


def _marks(zones: list[str]) -> dict[str, str]:
    """A letter for each zone of the market, so that none is told by its colour alone."""
    marks: dict[str, str] = {}
    for zone in zones:
        letters = (each for each in zone + ascii_lowercase if each.isalpha())
        marks[zone] = next((each for each in letters if each not in marks.values()), "?")
    return marks


def further(facts: Facts, of: str, money: Money) -> Iterator[tuple[str, list[str]]]:
    """The facts that mechanics add, where they have something to say: a name, and its items."""
    placed = _PLACED[of].split()
    for name, value in facts.items():
        if name not in placed and (items := _items(value, money)):
            unit = "%" * name.endswith("_percent")
            yield heading(name.removesuffix("_percent")), [item + unit for item in items]


def _items(value: Any, money: Money) -> list[str]:
    if isinstance(value, Mapping):
        told = ((key, _entry(each, money)) for key, each in value.items())
        return [f"{key}: {' '.join(items)}" for key, items in told if items]
    if isinstance(value, list | tuple):
        return [item for each in value for item in _items(each, money)]
    return ["yes"] if value is True else [] if not value or value == NONE else [str(value)]


def _entry(value: Any, money: Money) -> list[str]:
    """An entry of a mapping. Here a no is worth saying, and so is a price of nothing."""
    if isinstance(value, Mapping):
        value = [money(each) if key == "price" else each for key, each in value.items()]
    return ["no"] if value is False else _items(value, money)
