"""The actions that several mechanics share, and any action as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any, ClassVar

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen

BANK = "bank"
POOL = "pool"
IPO = "ipo"

ACTIONS: dict[str, type[Action]] = {}


@frozen
class Action:
    """A decision by `by`, a player's name or a corporation's id.

    A subclass that sets `name` can be read back by `from_data`.
    """

    name: ClassVar[str]
    by: str

    def __init_subclass__(cls) -> None:
        ACTIONS[cls.name] = cls

    @property
    def uses_power(self) -> bool:
        """Whether a power allows it: that of the `private` that it names, or else the actor's."""
        return False

    def to_data(self) -> dict[str, Any]:
        """The action as JSON-ready data, without the fields left at their defaults."""
        data: dict[str, Any] = {"action": self.name}
        for field in fields(self):
            value = getattr(self, field.name)
            if value != field.default:
                data[field.name] = _plain(value)
        return data


@frozen
class Pass(Action):
    """Ends or declines the current step."""

    name = "pass"


@frozen
class Bid(Action):
    """Bids on a private, or buys the cheapest one."""

    name = "bid"
    private: str
    price: int


@frozen
class BidForCompany(Action):
    """Opens an auction for a corporation, to start it or to take it over, or raises in one."""

    name = "bid_for_company"
    corporation: str
    price: int


@frozen
class Par(Action):
    """Sets a par price and takes the president's certificate."""

    name = "par"
    corporation: str
    price: int


@frozen
class BuyShare(Action):
    """Buys one share from the unsold ones (`ipo`) or from the `pool`."""

    name = "buy_share"
    corporation: str
    source: str = IPO


@frozen
class SellShares(Action):
    """Sells one block to the pool."""

    name = "sell_shares"
    corporation: str
    percent: int


@frozen
class Exchange(Action):
    """Hands in a private for a share."""

    name = "exchange"
    private: str
    corporation: str
    source: str = IPO

    @property
    def uses_power(self) -> bool:
        return True


@frozen
class BuyPrivate(Action):
    """Buys a private from the player who owns it, who is taken to have agreed."""

    name = "buy_private"
    private: str
    price: int


@frozen
class LayTile(Action):
    """Lays or upgrades a tile, by the power of `private` if one is named.

    `along_with` names any further privates that are used on the same tile, joined by `+`.
    """

    name = "lay_tile"
    hex: str
    tile: str
    rotation: int
    private: str | None = None
    along_with: str | None = None

    @property
    def uses_power(self) -> bool:
        return self.private is not None


@frozen
class PlaceStation(Action):
    """Places a station, by the power of `private` if one is named. Stops are numbered from 0."""

    name = "place_station"
    hex: str
    stop: int = 0
    private: str | None = None

    @property
    def uses_power(self) -> bool:
        return self.private is not None


@frozen
class RunRoutes(Action):
    """Runs trains: the best routes, unless `routes` gives each train's name and legs.

    A leg lists every hex from one stop to the next. A `revenue` that is claimed must be right,
    unless the rule `routes` is waived: then it is paid as claimed.
    """

    name = "run_routes"
    routes: tuple[tuple[str, tuple[tuple[str, ...], ...]], ...] | None = None
    revenue: int | None = None


@frozen
class Dividend(Action):
    """Disposes of the turn's revenue: `payout`, `withhold` or, where allowed, `partial`.

    `separate` is another such choice, for the trains whose earnings have a dividend of their own.
    """

    name = "dividend"
    kind: str
    separate: str | None = None


@frozen
class BuyTrain(Action):
    """Buys from the `bank`, the `pool` or a corporation, which is taken to have agreed.

    `price` is what is paid, after any trade-in or the discount of a `private`.
    """

    name = "buy_train"
    train: str
    price: int
    source: str = BANK
    trade_in: str | None = None
    private: str | None = None


@frozen
class DiscardTrain(Action):
    """Gives up a train that is over the limit."""

    name = "discard_train"
    train: str


@frozen
class Bankrupt(Action):
    """Declares that a player cannot pay a debt, or for the train that their corporation must buy.

    With `play_on` the others are taken to have agreed to continue. Only the default is listed.
    """

    name = "bankrupt"
    play_on: bool = False


@frozen
class TakeCharter(Action):
    """Chooses the corporation that was won at auction, or that a merger forms."""

    name = "take_charter"
    corporation: str


@frozen
class Choose(Action):
    """Picks one of the options that a step offers, or that the power of `private` does."""

    name = "choose"
    choice: str
    private: str | None = None

    @property
    def uses_power(self) -> bool:
        return self.private is not None


@frozen
class EndGame(Action):
    """Stops play by agreement. Always accepted, and never among the legal actions."""

    name = "end_game"


def from_data(data: Mapping[str, Any]) -> Action:
    """The action that `Action.to_data` describes."""
    given = dict(data)
    name = given.pop("action", None)
    if not isinstance(name, str) or name not in ACTIONS:
        raise RuleError("action", f"no action is named {name!r}; try {', '.join(sorted(ACTIONS))}")
    known = {field.name: field for field in fields(ACTIONS[name])}
    for key in given:
        if key not in known:
            raise RuleError("action", f"{name} has no field {key!r}; it takes {', '.join(known)}")
    for key, field in known.items():
        if key not in given and field.default is MISSING:
            raise RuleError("action", f"{name} needs the field {key!r}")
    return ACTIONS[name](**{k: _typed(k, str(known[k].type), v) for k, v in given.items()})


def _typed(key: str, annotation: str, value: Any) -> Any:
    """Reads a field as its annotation says, so that a train or tile may be written as a number."""
    if value is None and annotation.endswith("None"):
        return None
    if annotation.startswith("tuple") and isinstance(value, list | tuple):
        return _frozen(value)
    if annotation.startswith("bool") and isinstance(value, bool):
        return value
    if isinstance(value, str | int) and not isinstance(value, bool):
        if annotation.startswith("str"):
            return str(value)
        if annotation.startswith("int") and str(value).removeprefix("-").isdecimal():
            return int(value)
    raise RuleError("action", f"{value!r} is not a possible value of {key!r}")


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else str(value)


def _plain(value: Any) -> Any:
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
