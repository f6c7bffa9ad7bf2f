"""The facts of an operating round. They hold no rule, so any title can order them."""

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen


class MissingFactError(RuleError):
    """The order cannot be decided without a fact that the round does not give."""

    def __init__(self, company: str, fact: str) -> None:
        super().__init__("operating_order", f'{company} has no "{fact}", which this order needs')
        self.company = company


@frozen
class Company:
    """A company due to operate. Row 0 is the market's top, column 0 its left, stack 0 on top."""

    id: str
    kind: str = "major"
    price: int | None = None
    row: int | None = None
    column: int | None = None
    stack: int | None = None
    par: int | None = None
    number: int | None = None
    formed: int | None = None
    shares_in_player_hands: int | None = None
    seat: int | None = None
    order_slot: int | None = None
    just_floated: bool = False

    def fact(self, name: str) -> int:
        value: int | None = getattr(self, name)
        if value is None:
            raise MissingFactError(self.id, name)
        return value

    @property
    def space(self) -> tuple[int | None, int | None, int | None]:
        return self.price, self.row, self.column


@frozen
class Move:
    """Where `company`'s marker stands once the turn of `after` has ended."""

    after: str
    company: str
    price: int | None = None
    row: int | None = None
    column: int | None = None
    stack: int | None = None


@frozen
class Round:
    """The companies at the start of a round, which is counted over the whole game from 1."""

    companies: tuple[Company, ...]
    moves: tuple[Move, ...] = ()
    operating_round: int | None = None
