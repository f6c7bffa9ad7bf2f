"""What the games to be parted have in common, and the words in which probes describe a case."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeVar

from rules18xx.engine.game.market import Space
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.setup import dealt
from rules18xx.reports.witnesses.boards import CITY, Data, line

_T = TypeVar("_T")

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lev")
RICH, AMPLE = 1000, 5000
_USUAL_PRICE = 100
KIND = "major"
PAYOUT: Data = {"action": "dividend", "kind": "payout"}

# Facts to watch.
REFUSED = ("refused",)
PRICE = ("corporations.Star.price",)
CASH = ("corporations.Star.cash",)
CLOSED = ("corporations.Star.closed",)
END = ("end", "round.cycle", "round.number")


class Probe(NamedTuple):
    """`watch` leads to each fact that may show the difference, the most telling first."""

    summary: str
    given: Data
    when: list[Data]
    watch: tuple[str, ...]


@dataclass(frozen=True)
class Stage:
    """Probes use invented corporations and boards of their own, which every title can play."""

    games: tuple[GameRules, ...]

    @property
    def one(self) -> GameRules:
        return self.games[0]

    def each(self, read: Callable[[GameRules], _T | None]) -> list[_T]:
        """The distinct values that they have for something."""
        return [value for value in dict.fromkeys(map(read, self.games)) if value is not None]

    def shared(self, read: Callable[[GameRules], Iterable[_T]]) -> list[_T]:
        """What all have, in the first's order."""
        theirs = [list(read(game)) for game in self.games[1:]]
        return [item for item in read(self.one) if all(item in each for each in theirs)]

    @cached_property
    def prices(self) -> list[int]:
        """The prices on every market: par prices first, and then those nearest the usual."""
        pars = self.shared(lambda rules: rules.market.pars)
        common = set(self.shared(lambda rules: (s.price for s in rules.market.spaces.values())))
        ranked = sorted(common, key=lambda p: (p not in pars, abs(p - _USUAL_PRICE), p))
        return ranked or list(self.one.market.pars)

    @property
    def price(self) -> int:
        return self.prices[0]

    @cached_property
    def trains(self) -> list[str]:
        return self.shared(lambda rules: rules.trains) or list(self.one.trains)

    def zone(self, name: str) -> Iterator[Space]:
        """The dearest space in this zone, on each market that has the zone."""
        for rules in self.games:
            if spaces := [s for s in rules.market.spaces.values() if name in s.zones]:
                yield max(spaces, key=lambda space: space.price)

    def round(self, step: str, /, **fields: object) -> Data:
        """The round whose turns have this step."""
        rounds = (slot.round for slot in self.one.sequence.slots)
        kinds = (r.id for r in rounds if any(each.name == step for each in r.stages[1]))
        return {"kind": next(kinds, step), **fields}

    def players(self, *players: Data) -> Data:
        """These players, and then bystanders up to the player count."""
        seats = [*players, *[{}] * self.one.players][: self.one.players]
        return {NAMES[n] if n < len(NAMES) else f"P{n + 1}": each for n, each in enumerate(seats)}

    def company(self, **fields: object) -> Data:
        """A corporation that has operated and owns a train, unless `fields` say otherwise."""
        plain = {"invented": KIND, "price": self.price, "floated": True}
        written = plain | {"trains": self.trains[:1]} | fields
        return {key: value for key, value in written.items() if value not in (None, [])}

    def trading(self, shares: Data, corporations: Data, *others: Data, **round_: object) -> Data:
        """Ann's turn in a stock round."""
        return {
            "round": self.round("trade_shares", to_act="Ann", **round_),
            "players": self.players({"cash": RICH, "shares": shares}, *others),
            "corporations": corporations,
        }

    def operating(self, star: Data, oak: Data | None = None, **round_: object) -> Data:
        """The turn of Star, of which Ann holds 60%. Ben holds as much of Oak."""
        ben = {"shares": {"Oak": 60}} if oak else {}
        return {
            "round": self.round("routes", to_act="Star", **round_),
            "players": self.players({"cash": RICH, "shares": {"Star": 60}}, ben),
            "corporations": {"Star": star} | ({"Oak": oak} if oak else {}),
        }

    def on_line(self, *hexes: Data, **star: object) -> Data:
        """Star's turn, with money to spend. Its home is A1, and these hexes follow in a row."""
        return self.operating(self.company(cash=RICH, stations=["A1"], **star)) | line(CITY, *hexes)

    def trainless(self, oak: Data | None = None, **star: object) -> Data:
        """Star comes to buy trains, with a route but no train."""
        company = self.company(trains=None, stations=["A1"], **star)
        return self.operating(company, oak, step="trains") | line(CITY, CITY)

    def buying(self, train: str) -> Data:
        """Star can afford this train, which is the next in the bank."""
        pile = self.one.trains[train].pile
        earlier = takewhile(lambda name: name != pile, self.trains)
        sold = {name: 0 for name in earlier if not self.one.trains[name].same_card_as}
        given = self.operating(self.company(cash=AMPLE, trains=None), step="trains")
        return given | ({"bank_trains": sold} if sold else {})


@lru_cache(maxsize=32)
def dealt_once(rules: GameRules, seed: int) -> GameRules:
    """The rules with this seed's map, which may be slow to make."""
    return dealt(rules, seed)


def act(action: str, **fields: object) -> Data:
    return {"action": action, **fields}


def skip(span: str) -> Data:
    return {"skip_to": f"next_{span}"}


def sell(percent: int, corporation: str = "Star") -> Data:
    return act("sell_shares", player="Ann", corporation=corporation, percent=percent)


def buy(corporation: str = "Star", source: str = "ipo") -> Data:
    return act("buy_share", player="Ann", corporation=corporation) | {"from": source}


def lay(hex_: str, tile: str = "9", rotation: int = 1) -> Data:
    return act("lay_tile", by="Star", hex=hex_, tile=tile, rotation=rotation)


def purchase(train: str, **fields: object) -> Data:
    return act("buy_train", by="Star", train=train, **fields)


PASS = act("pass")
