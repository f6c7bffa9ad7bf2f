"""What a bot expects: revenue, the life of trains, and how long the game will last."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from math import ceil

from rules18xx.engine.bots.offers import only as only
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, LayTile, PlaceStation, RunRoutes
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.rounds import BEGUN
from rules18xx.engine.game.rules import TrainCard
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import NOWHERE, Allowance, Train
from rules18xx.engine.track.tiles import CITY, OFFBOARD, TOWN

FOR_EVER = 99
_HORIZON = 9
_LOOK_AHEAD = 4
_SOON = 2
# The part of all revenue that leaves the bank for good.
_DRAIN = 0.8
# New trains sold in an operating round, for each corporation.
_PURCHASES = 0.4
_LONG_TRAIN, _MOST_STOPS = 4, 7
_SKIPS_TOWNS = Allowance((TOWN,), 0)


class Outlook:
    """One game as its bots see it. They read only what is on the table, never the seed's draws."""

    def __init__(self, state: State, seed: int, steady: Collection[str] = ()) -> None:
        """The `steady` players have no tastes."""
        self.state, self.steady = state, steady
        self._seed = seed
        self._revenues: dict[tuple[str, tuple[str, ...]], int] = {}
        self._runs: dict[str, tuple[tuple[str, ...], int]] = {}
        self.actions_in_turn = 0
        self.homes: dict[str, float] = {}
        self._whims: dict[tuple[object, ...], float] = {}
        self._weighed: set[tuple[object, ...]] = set()
        self._lives: dict[str, int] = {}
        self._rounds_left: int | None = None
        self._moment: tuple[object, ...] = ()

    def witness(self, action: Action) -> None:
        """Takes note of an action that has just been played."""
        state = self.state
        if (moment := (*state.depot.values(), state.ending, state.cursor.label)) != self._moment:
            self._moment, self._lives, self._rounds_left = moment, {}, None
        self.actions_in_turn = self.actions_in_turn + 1 if BEGUN.get(state) else 0
        if isinstance(action, RunRoutes) and (company := state.corporations.get(action.by)):
            self._revenues = {key: n for key, n in self._revenues.items() if key[0] != company.id}
            self._runs.pop(company.id, None)
            if state.cursor.actor == company.id:
                self._runs[company.id] = tuple(sorted(company.trains)), REVENUE.get(state)
        elif isinstance(action, LayTile | PlaceStation):
            # A company with no route makes no run that would bring its figure up to date.
            self._revenues = {key: n for key, n in self._revenues.items() if n}

    def is_news(self, *about: object) -> bool:
        """Whether this has not come up since the last stock round, and so deserves thought."""
        key = (self.state.cycle, *about)
        is_new = key not in self._weighed
        self._weighed.add(key)
        return is_new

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
        if (whim := self._whims.get(about)) is None:
            digest = blake2b(repr((self._seed, *about)).encode(), digest_size=4).digest()
            whim = self._whims[about] = int.from_bytes(digest, "big") / 2**32
        return whim

    def taste(self, spread: float, *about: object) -> float:
        """A factor within `spread` of 1, fixed by the seed and the subject."""
        if self.steady and self.decider() in self.steady:
            return 1
        return 1 + spread * (2 * self.whim(*about) - 1)

    def revenue(self, corporation: Corporation, fleet: tuple[str, ...] | None = None) -> int:
        """What a corporation earned in its last run, or about what other trains would earn."""
        fleet = tuple(sorted(corporation.trains if fleet is None else fleet))
        ran, earned = self._runs.get(corporation.id, ((), 0))
        if fleet == ran or not fleet:
            return earned if fleet else 0
        estimate = self._estimate(corporation, fleet)
        if earned and self.state.rules.running.bonuses:
            return estimate * earned // max(1, self._estimate(corporation, ran) or earned)
        return estimate

    def _estimate(self, corporation: Corporation, fleet: tuple[str, ...]) -> int:
        """It is worked out once between two runs."""
        if (key := (corporation.id, fleet)) not in self._revenues:
            self._revenues[key] = self.revenue_on(self.state.layout, corporation, fleet)
        return self._revenues[key]

    def revenue_on(self, layout: Layout, corporation: Corporation, fleet: tuple[str, ...]) -> int:
        """About what it would earn on this map: for speed, with plain trains and no bonuses."""
        if not fleet:
            return 0
        run = self.state.rules.running.run(self.state, replace(corporation, trains=fleet))
        board, plain = layout.board(self.state.phase.tile_colors), tuple(map(_plain, run.trains))
        return best_routes(replace(run, board=board, trains=plain, bonuses=())).revenue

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
        if train not in self._lives:
            self._lives[train] = self._life(train)
        return self._lives[train]

    def _life(self, train: str) -> int:
        cards, sold = self.state.rules.trains, 0
        rusters = {cards[name].pile for name in cards[train].rusts_on + cards[train].obsolete_on}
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
        last = cards[max(corporation.trains, key=self.life)]
        return min((cards[name].price for name in last.rusts_on + last.obsolete_on), default=0)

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
        """Operating rounds still to begin, as far as a bot looks ahead. It asks once a round."""
        if self._rounds_left is None:
            self._rounds_left = self._count_rounds()
        return self._rounds_left

    def _count_rounds(self) -> int:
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
            drain = sum(self.revenue(each) for each in state.corporations.values() if each.trains)
            lasts = state.bank.cash / max(1, drain * _DRAIN)
            left = min(left, in_cycle + max(0, ceil((lasts - in_cycle) / per_cycle)) * per_cycle)
        return left


@lru_cache(maxsize=256)
def _plain(train: Train) -> Train:
    """One that skips no stops and runs to a few at most, which leaves far fewer routes to try."""
    if all(row.pay == row.visit for row in train.reach) and (train.hexes or train.reach[-1].visit):
        return train
    reach = tuple(
        Allowance(row.kinds, stops, stops) if CITY in row.kinds else row
        for row in train.reach
        for stops in [min(row.pay or row.visit or _MOST_STOPS, _MOST_STOPS)]
    )
    if _SKIPS_TOWNS in reach and (reach[-1].visit or 0) >= _LONG_TRAIN:
        # A long train seldom has a stop to spare for a town.
        reach = (_SKIPS_TOWNS, reach[-1]._replace(kinds=(CITY, OFFBOARD)))
    return replace(train, reach=reach, always_counts=NOWHERE)
