"""Each company, private and train of one game, reduced from its books to a few whole numbers.

A figure that a game gives no occasion for is left out. `owner` is a seat, counted from 0.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rules18xx.engine.bots.ledger import Line, lines
from rules18xx.engine.game.actions import Action, Exchange
from rules18xx.engine.game.privates import in_game
from rules18xx.engine.game.state import State

Figures = dict[str, int]


class Books:
    """The ledger of a game, with the `actions` that were played in it."""

    def __init__(self, state: State, actions: Iterable[Action]) -> None:
        self._state = state
        self._exchanges = [action for action in actions if isinstance(action, Exchange)]
        self._by_name: defaultdict[tuple[str, str], list[Line]] = defaultdict(list)
        self._by_sort: defaultdict[str, list[Line]] = defaultdict(list)
        for line in lines(state):
            self._by_name[line.what, line.name].append(line)
            self._by_sort[line.what].append(line)

    def all(self, what: str) -> Sequence[Line]:
        return self._by_sort[what]

    def companies(self) -> dict[str, Figures]:
        rounds: defaultdict[int, list[Line]] = defaultdict(list)
        for line in self.all("route"):
            rounds[line.round].append(line)
        shares: defaultdict[str, list[float]] = defaultdict(list)
        for routes in rounds.values():
            for line in routes:
                if others := [each.amount for each in routes if each.company != line.company]:
                    shares[line.company].append(line.amount * len(others) / sum(others))
        return {
            name: self._company(name)
            | _percent("earning_power", sum(shares[name]), len(shares[name]))
            for name in self._state.rules.corporations
        }

    def privates(self) -> dict[str, Figures]:
        return {name: self._private(name) for name in in_game(self._state)}

    def trains(self) -> dict[str, Figures]:
        return {name: self._train(name) for name in self._state.rules.trains}

    def _company(self, name: str) -> Figures:
        if not (turns := self._by_name["turn", name]):
            return {"started": 0}
        figures = {"started": 1, "round": turns[0].round, "revenue": self._sum("run", name)}
        company = self._state.corporations.get(name)
        if par := turns[0].amount:
            figures["price"] = par
        if company and company.price:
            figures["final_price"] = company.price
            figures |= _percent("return", self._sum("dividend", name) + company.price, par)
        presidents = Counter(turn.player for turn in turns if turn.player)
        return figures | self._owner(max(presidents, key=presidents.__getitem__, default=None))

    def _private(self, name: str) -> Figures:
        if not (awards := self._by_name["private", name]):
            return {"bought": 0}
        state, bought = self._state, awards[0]
        face, payments = state.rules.privates[name].price, self._by_name["income", name]
        gifts = self._sum("cash", name)
        for line in self._by_name["shares", name]:
            gifts += self._at_par(line.company, line.amount)
        gifts += sum(self._at_par(e.corporation, 1) for e in self._exchanges if e.private == name)
        is_held = name in state.privates and state.privates[name].owner in state.players
        returned = gifts + self._sum("sale", name) + face * is_held
        returned += sum(line.amount for line in payments if line.player in state.players)
        income, cost = self._sum("income", name), bought.amount or face
        figures = {"bought": 1, "round": bought.round, "price": bought.amount, "income": income}
        figures |= {"returned": returned} | _percent("return", returned, cost)
        figures |= _percent("yield", income, cost * len(payments))
        return figures | self._owner(bought.player)

    def _train(self, name: str) -> Figures:
        if not (sales := self._by_name["train", name]):
            return {"bought": 0}
        copies, paid, revenue = len(sales), self._sum("train", name), self._sum("route", name)
        figures = {"bought": 1, "round": sales[0].round, "copies": copies}
        figures |= {"price": round(paid / copies), "revenue": round(revenue / copies)}
        return figures | _percent("return", revenue, paid) | self._owner(sales[0].player)

    def _sum(self, what: str, name: str) -> int:
        return sum(line.amount for line in self._by_name[what, name])

    def _at_par(self, name: str, shares: int) -> int:
        turns, kind = self._by_name["turn", name], self._state.rules.corporations[name].kind
        return shares * turns[0].amount * kind.price_multiple // kind.parts if turns else 0

    def _owner(self, player: str | None) -> Figures:
        return {"owner": list(self._state.players).index(player)} if player else {}


def _percent(key: str, part: float, whole: float) -> Figures:
    return {key: round(100 * part / whole)} if whole > 0 else {}
