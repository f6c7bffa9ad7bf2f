"""Handing out the privates by a draft, from hidden hands or face up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, privates
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.facts import GAME_FACTS, HAND, Facts
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed

BLANK = ""


@frozen
class Pick(Action):
    """Takes a private in a draft. To take a blank card instead, pass."""

    name = "pick"
    private: str


class Taken(NamedTuple):
    player: str
    private: str
    price: int


class Table(NamedTuple):
    """The draft so far. The `deck` lies top first, and `cut` is off the last private's price."""

    deck: tuple[str, ...] = ()
    turn: int = 0
    taken: tuple[Taken, ...] = ()
    passed: frozenset[str] = frozenset()
    cut: int = 0
    resumed: bool = False


TABLE = Note("game", "draft", Table())


def _seat(order: str, turn: int, players: int) -> int:
    lap, place = divmod(turn, players)
    if order == "rotating":
        return (place + lap) % players
    backwards = {"reverse": True, "snake": lap % 2, "reverse_then_forward": lap == 0}.get(order)
    return players - 1 - place if backwards else place


@frozen
class Draft(Step):
    """Players take privates in turn, from a hidden hand or from all that are left.

    `hand` is None in an open draft. Each pass over a last private cuts `last_discount` off it, as
    far as its face value goes. If all pass over several, they are removed, unless play `operates`.
    """

    name = "draft"
    handles = (Pick,)
    order: str
    hand: int | None
    blanks: int
    paid: str
    last_discount: int
    picks: int | None
    operates: bool
    first_must_pick: bool

    def begin(self, state: State) -> None:
        table = TABLE.get(state)
        if table.resumed:
            TABLE.set(state, table._replace(turn=0, passed=frozenset()))
            return
        deck = [name for name, private in state.privates.items() if private.owner is None]
        if self.hand is not None:
            deck = state.shuffled("draft", deck + [BLANK] * self.blanks)
        TABLE.set(state, Table(tuple(deck)))

    def waiting(self, state: State) -> str | None:
        table = TABLE.get(state)
        return self._player(state, table.turn) if any(table.deck) else None

    def _player(self, state: State, turn: int) -> str:
        return state.seats[_seat(self.order, turn, len(state.seats))]

    def cards(self, state: State) -> tuple[str, ...]:
        """What the player on turn sees."""
        return TABLE.get(state).deck[: self.hand]

    def price(self, state: State, private: str) -> int:
        card = state.privates[private].card
        return 0 if self.paid == "free" else max(0, card.cost - TABLE.get(state).cut)

    def means(self, state: State, player: str) -> int:
        """A player's cash, less what is owed for earlier picks."""
        owed = (each.price for each in TABLE.get(state).taken if each.player == player)
        return state.players[player].cash - (sum(owed) if self.paid == "at_end" else 0)

    def actions(self, state: State) -> Iterator[Action]:
        picks = (Pick(state.to_act or "", card) for card in self.cards(state) if card)
        return (pick for pick in picks if allowed(self._objections(state, pick)))

    def _objections(self, state: State, pick: Pick) -> Iterator[RuleError]:
        if state.private(pick.private).id not in self.cards(state):
            raise RuleError("draft", f"{pick.private} is not among the cards on offer")
        price, means, money = (
            self.price(state, pick.private),
            self.means(state, pick.by),
            state.rules.money,
        )
        if price > means:
            yield RuleError("cash", f"{pick.by} has {money(means)} free and needs {money(price)}")

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        table = TABLE.get(state)
        if self.hand is None:
            must = self.first_must_pick and not table.turn and not table.resumed
        else:
            must = len(table.deck) > 1 and BLANK not in self.cards(state)
        if must and any(self.actions(state)):
            yield RuleError("draft", f"{state.to_act} must take a private")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Pick)
        state.enforce(self._objections(state, action))
        self._take(state, action.by, action.private)

    def decline(self, state: State, action: Pass) -> None:
        if BLANK in self.cards(state):
            self._take(state, action.by, BLANK)
            return
        state.say(self.name, f"{action.by} passes")
        table, hand = TABLE.get(state), self.cards(state)
        # A pass of the first of two turns in a row gives up both.
        turn = table.turn + 1 + (self._player(state, table.turn + 1) == action.by)
        deck = table.deck[len(hand) :] + hand
        table = table._replace(deck=deck, turn=turn, passed=table.passed | {action.by})
        TABLE.set(state, table)
        if len(deck) == 1 and self.last_discount and table.cut < state.privates[deck[0]].card.price:
            self._cut(state, deck[0])
        elif len(table.passed) < len(state.seats):
            return
        elif self.operates and len(deck) > 1:
            state.say(self.name, "All passed: the draft goes on after a set of operating rounds")
            TABLE.set(state, table._replace(resumed=True))
            flow.call_interlude(state)
            self.finish(state)
        else:
            self._close(state)

    def _cut(self, state: State, private: str) -> None:
        table, face = TABLE.get(state), state.privates[private].card.price
        cut = min(face, table.cut + self.last_discount)
        TABLE.set(state, table._replace(cut=cut, passed=frozenset()))
        price, taker = self.price(state, private), self._player(state, table.turn)
        state.say(self.name, f"{private} now costs {state.rules.money(price)}")
        if cut == face and price <= self.means(state, taker):
            self._take(state, taker, private)

    def _take(self, state: State, player: str, card: str) -> None:
        table, hand = TABLE.get(state), list(self.cards(state))
        below = table.deck[len(hand) :]
        hand.remove(card)
        if self.hand is not None:
            state.say(self.name, f"{player} takes a card")
            hand = state.shuffled(f"draft {table.turn}", hand)
        taken = (Taken(player, card, self.price(state, card)),) if card else ()
        table = Table((*below, *hand), table.turn + 1, table.taken + taken, resumed=table.resumed)
        TABLE.set(state, table)
        if self.paid != "at_end":
            self._award(state, taken)
        if not any(TABLE.get(state).deck) or len(table.taken) == self.picks:
            self._close(state)

    def _award(self, state: State, taken: tuple[Taken, ...]) -> None:
        for player, private, price in taken:
            if private in state.privates:
                privates.award(state, state.privates[private], player, price, self.name, "drafted")

    @on("private_closed")
    def withdraw(self, state: State, event: Event) -> None:
        """A power may close a private that has yet to be drafted."""
        if event.private in (table := TABLE.get(state)).deck:
            deck = tuple(card for card in table.deck if card != event.private)
            TABLE.set(state, table._replace(deck=deck))

    def _close(self, state: State) -> None:
        table = TABLE.get(state)
        TABLE.set(state, table._replace(deck=()))
        if self.paid == "at_end":
            self._award(state, table.taken)
        for name in filter(state.privates.__contains__, table.deck):
            privates.close(state, state.privates[name], self.name, "nobody drafted it")

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        lots = {
            card: self.price(state, card) for card in self.cards(state) if card in state.privates
        }
        return facts | {"lots": lots}

    @HAND.answered
    def secrets(self, state: State, _: None, facts: Facts) -> Facts:
        if self.hand is None or flow.current_step(state).name != self.name:
            return facts
        own = (each for each in TABLE.get(state).taken if each.player == state.to_act)
        taken = {each.private: {"price": each.price} for each in own}
        return self.facts(state, None, facts) | {"already_taken": taken}
