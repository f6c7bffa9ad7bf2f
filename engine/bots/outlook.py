"""What a bot expects: revenue, the life of trains, and how long the game will last."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from hashlib import blake2b
from math import ceil
from typing import TypeVar

from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.rules import TrainCard
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import Allowance, Train

A = TypeVar("A", bound=Action)

FOR_EVER = 99
_HORIZON = 9
_LOOK_AHEAD = 4
_SOON = 2
# The part of all revenue that leaves the bank for good.
_DRAIN = 0.6
# New trains sold in an operating round, for each corporation.
_PURCHASES = 0.4
_LONG, _MOST_STOPS = 5, 7
_FURTHEST = (Allowance(pay=_MOST_STOPS, visit=_MOST_STOPS),)


class Outlook:
    """One game as its bots see it. They read only what is on the table, never the seed's draws."""

    def __init__(self, state: State, seed: int) -> None:
        self.state = state
        self._seed = seed
        self._seen: tuple[Layout, str] | None = None
        self._revenues: dict[tuple[str, tuple[str, ...]], int] = {}
        self._latest: dict[str, int] = {}

    def decider(self) -> str:
        """The player who makes the decision that is due: a company's president, if it has one."""
        name = self.state.to_act or ""
        company = self.state.corporations.get(name)
        return (company.president or "") if company else name

    def whim(self, *about: object) -> float:
        """A number from 0 to 1, fixed by the seed and the subject.

        It does not depend on earlier decisions, so two games with one seed stay alike for as long
        as their rules let them.
        """
        digest = blake2b(repr((self._seed, *about)).encode(), digest_size=4).digest()
        return int.from_bytes(digest, "big") / 2**32

    def taste(self, spread: float, *about: object) -> float:
        """A factor within `spread` of 1, fixed by the seed and the subject."""
        return 1 + spread * (2 * self.whim(*about) - 1)

    def revenue(self, corporation: Corporation, fleet: tuple[str, ...] | None = None) -> int:
        """What a corporation would earn now, with its own trains or with these."""
        state = self.state
        if (
            self._seen is None
            or self._seen[0] is not state.layout
            or self._seen[1] != state.phase.id
        ):
            self._seen, self._revenues = (state.layout, state.phase.id), {}
        fleet = tuple(sorted(corporation.trains if fleet is None else fleet))
        key = (corporation.id, fleet)
        if key not in self._revenues:
            self._revenues[key] = self.revenue_on(state.layout, corporation, fleet)
        if fleet == tuple(sorted(corporation.trains)):
            self._latest[corporation.id] = self._revenues[key]
        return self._revenues[key]

    def revenue_on(self, layout: Layout, corporation: Corporation, fleet: tuple[str, ...]) -> int:
        """The same on an imagined map. Trains without a limit are cut short, for speed."""
        if not fleet:
            return 0
        run = self.state.rules.running.run(self.state, replace(corporation, trains=fleet))
        board = layout.board(self.state.phase.tile_colors)
        return best_routes(
            replace(run, board=board, trains=tuple(map(_bounded, run.trains)))
        ).revenue

    def next_card(self) -> TrainCard | None:
        """The train on top of the unsold ones."""
        name = trains.next_train(self.state)
        return None if name is None else self.state.rules.trains[name]

    def next_price(self) -> int:
        card = self.next_card()
        return card.price if card else 0

    def likely_fleet(self, corporation: Corporation) -> tuple[str, ...]:
        """The trains to build for: its own, and the next on sale while it has fewer than two."""
        card = self.next_card()
        if card and len(corporation.trains) < 2:
            return (*corporation.trains, card.id)
        return corporation.trains

    def life(self, train: str) -> int:
        """How many more new trains can be sold before the one that rusts this type."""
        cards, sold = self.state.rules.trains, 0
        rusters = {cards[name].pile for name in cards[train].rusts_on}
        for name, left in self.state.depot.items():
            if name in rusters and left != 0:
                return sold
            sold += FOR_EVER if left is None else left
        return FOR_EVER

    def safety(self, corporation: Corporation) -> int:
        """The life of its longest-lived train; -1 if it has none."""
        return min(FOR_EVER, max(map(self.life, corporation.trains), default=-1))

    def replacement_price(self, corporation: Corporation) -> int:
        """What it must expect to pay once its present trains are gone."""
        cards = self.state.rules.trains
        if not corporation.trains:
            return self.next_price()
        rusters = cards[max(corporation.trains, key=self.life)].rusts_on
        return min((cards[name].price for name in rusters), default=0)

    def at_risk(self, corporation: Corporation) -> bool:
        """Whether it has no train, or is likely to lose them all within a few rounds."""
        sales = _PURCHASES * len(self.running()) * min(_SOON, self.rounds_left() + 1)
        return corporation.floated and self.safety(corporation) <= sales

    def exposure(self, player: str | None) -> int:
        """What a president may soon have to add to its corporations' cash, for trains."""
        return sum(
            max(0, self.replacement_price(each) - each.cash)
            for each in self.presided(player)
            if self.at_risk(each)
        )

    def running(self) -> list[Corporation]:
        """The companies that operate and can be invested in."""
        return [c for c in self.state.corporations.values() if c.floated and c.kind.priced]

    def presided(self, player: str | None) -> list[Corporation]:
        """A player's companies, but for those with no price, which it need never fund."""
        corporations = self.state.corporations.values()
        return [each for each in corporations if each.president == player and each.kind.priced]

    def rounds_counted(self) -> int:
        """The operating rounds whose earnings count in the worth of a share."""
        return min(self.rounds_left(), _LOOK_AHEAD)

    def rounds_left(self) -> int:
        """Operating rounds still to begin, as far as a bot looks ahead."""
        state, left = self.state, _HORIZON
        cursor, sequence = state.cursor, state.rules.sequence
        cycle = sequence.slots[sequence.opening :]
        per_cycle = sum(slot.repeats(state) for slot in cycle if slot.round.operating)
        in_cycle = sum(
            s.repeats(state) for s in sequence.slots[cursor.slot + 1 :] if s.round.operating
        )
        if cursor.round.operating:
            in_cycle += cursor.repeats - cursor.repeat
        if sequence.cycles is not None:
            left = min(left, in_cycle + (sequence.cycles - state.cycle) * per_cycle)
        if state.ending is not None:
            sets = state.ending.deadline[0] - state.sets_done - 1
            left = min(left, in_cycle + sets * per_cycle)
        elif state.rules.end.bank_floor is not None and per_cycle:
            drain = sum(self._latest.get(name, 0) for name in state.corporations)
            lasts = state.bank.cash / max(1, drain * _DRAIN)
            left = min(left, in_cycle + max(0, ceil((lasts - in_cycle) / per_cycle)) * per_cycle)
        return left


def only(kind: type[A], actions: Iterable[Action]) -> list[A]:
    """The actions of one kind."""
    return [action for action in actions if isinstance(action, kind)]


def _bounded(train: Train) -> Train:
    """A long train that may skip stops has too many routes to try often, so it skips none."""
    if train.always_counts and (paid := max(row.pay or 0 for row in train.reach)) >= _LONG:
        stops = min(paid + 1, _MOST_STOPS)
        return replace(train, reach=(Allowance(pay=stops, visit=stops),), always_counts=frozenset())
    unlimited = train.hexes is None and all(row.visit is None for row in train.reach)
    return replace(train, reach=_FURTHEST) if unlimited else train
