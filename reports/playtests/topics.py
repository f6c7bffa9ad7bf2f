"""What a playtest measures in each game."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules18xx.engine.bots.record import Record
from rules18xx.reports.playtests import wording
from rules18xx.reports.playtests.intervals import Number

GROUPS = _LENGTH, _ENDS, _EVENTS, _REACHED, _ARRIVAL, _TOTALS, _REVENUE, _WORTH, _WINS = (
    "Length",
    "How games end",
    "Games with",
    "Phases reached",
    "Operating round in which a phase arrives",
    "All players together",
    "Revenue run, by president's seat",
    "Final worth by seat",
    "Wins by seat",
)
FIGURES = {
    "companies": {
        "started": "Started",
        "round": "First round",
        "price": "Par",
        "revenue": "Revenue",
        "earning_power": "Earning power",
        "final_price": "Final price",
        "return": "Return",
        "owner_wins": "Owner wins",
        "owner_place": "Owner's place",
    },
    "privates": {
        "bought": "Bought",
        "round": "Round",
        "price": "Price",
        "income": "Income",
        "yield": "Yield",
        "returned": "Returned",
        "return": "Return",
        "owner_wins": "Owner wins",
        "owner_place": "Owner's place",
    },
    "trains": {
        "bought": "Bought",
        "round": "First round",
        "copies": "Copies",
        "price": "Price",
        "revenue": "Revenue",
        "return": "Return",
        "owner_wins": "Owner wins",
        "owner_place": "Owner's place",
    },
}
"""The label of each figure of each sort of part."""
_RATES = ("started", "bought", "owner_wins")


class Topic(NamedTuple):
    """What is measured: of the whole game, or of the `part` with this id, whose sort is `group`.

    A game that does not mention a rate of the whole game counts as 0 in it.
    """

    id: str
    group: str
    label: str
    is_rate: bool = False
    part: str | None = None

    @property
    def counts_every_game(self) -> bool:
        return self.is_rate and self.part is None


OPERATING_ROUNDS = Topic(wording.LENGTH, _LENGTH, "Operating rounds")


def reached(phase: str) -> Topic:
    return Topic(f"phase_reached.{phase}", _REACHED, f"Phase {phase}", True)


def of_part(sort: str, name: str, figure: str) -> Topic:
    return Topic(figure, sort, FIGURES[sort][figure], figure in _RATES, name)


def observed(game: Record) -> Iterator[tuple[Topic, Number]]:
    yield OPERATING_ROUNDS, game.operating_rounds
    yield Topic("stock_rounds", _LENGTH, "Stock rounds"), game.cycles
    yield Topic(f"ending.{game.end}", _ENDS, wording.ending_label(game.end), True), 1
    yield Topic("bankruptcy", _EVENTS, "A bankruptcy", True), int(game.bankrupt)
    yield Topic("permanent_train", _EVENTS, "A permanent train", True), int(game.permanent)
    for phase, arrival in list(game.phases.items())[1:]:
        yield reached(phase), 1
        yield Topic(f"phase_arrival.{phase}", _ARRIVAL, f"Phase {phase}"), arrival
    yield Topic("revenue", _TOTALS, "Revenue run"), sum(game.revenue)
    yield Topic("worth", _TOTALS, "Final worth"), sum(game.worth)
    for index, (revenue, worth) in enumerate(zip(game.revenue, game.worth, strict=True)):
        seat = index + 1
        yield Topic(f"revenue.{seat}", _REVENUE, f"Seat {seat}"), revenue
        yield Topic(f"worth.{seat}", _WORTH, f"Seat {seat}"), worth
        yield Topic(f"wins.{seat}", _WINS, f"Seat {seat}", True), _won(game, index)
    yield from _of_parts(game)


def _of_parts(game: Record) -> Iterator[tuple[Topic, Number]]:
    for sort, parts in game.parts.items():
        for name, figures in parts.items():
            for figure, value in figures.items():
                if figure != "owner":
                    yield of_part(sort, name, figure), value
                    continue
                richer = sum(worth > game.worth[value] for worth in game.worth)
                yield of_part(sort, name, "owner_wins"), _won(game, value)
                yield of_part(sort, name, "owner_place"), 1 + richer


def _won(game: Record, seat: int) -> Fraction:
    return Fraction(seat in game.winners, len(game.winners))
