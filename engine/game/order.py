"""The operating order of a game in progress."""

from __future__ import annotations

from collections.abc import Iterable

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.market import in_liquidation
from rules18xx.engine.game.rounds import OPERATED
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.order.policy import OrderPolicy
from rules18xx.engine.order.round import Company

ENTRANTS = Note[tuple[Company, ...]]("round", "entrants", ())
CUTS_IN = Note("round", "cuts_in", "")
"""A company that has just come into being, and takes the next turn whatever its price."""
_QUEUE = Note[tuple[str, ...]]("round", "queue", ())


def facts(state: State, corporation: Corporation) -> Company:
    """What an order may depend on. `stack` is only good for comparing markers on one space."""
    space = corporation.space
    president = corporation.president
    return Company(
        id=corporation.id,
        kind=corporation.kind.name,
        price=space.price if space else None,
        row=space.row if space else None,
        column=space.column if space else None,
        stack=corporation.arrival,
        par=corporation.par,
        number=corporation.charter.number,
        formed=corporation.formed,
        shares_in_player_hands=sum(corporation.held.values()),
        seat=state.seats.index(president) + 1 if president else len(state.seats) + 1,
        just_floated=not corporation.turns,
    )


def operates(corporation: Corporation) -> bool:
    """Whether it has operating turns: it has floated, and is not in liquidation."""
    return corporation.floated and not in_liquidation(corporation)


def admit(state: State, corporation: Corporation) -> None:
    """Gives a company that has just floated a turn in the operating round being played."""
    others = tuple(each for each in ENTRANTS.get(state) if each.id != corporation.id)
    ENTRANTS.set(state, (*others, facts(state, corporation)))


@frozen
class OperatingOrder:
    """Puts a title's policy to work, turn by turn."""

    policy: OrderPolicy

    def next(self, state: State, first: bool) -> str | None:
        """Whose turn comes next, of those that had floated when the round's first was chosen."""
        if first:
            floated = (c for c in state.corporations.values() if c.floated)
            ENTRANTS.set(state, tuple(facts(state, corporation) for corporation in floated))
        done, waiting = OPERATED.get(state), []
        if (newcomer := CUTS_IN.get(state)) in state.corporations and newcomer not in done:
            state.say("operating_order", f"{newcomer} takes its turn: it has just formed")
            return newcomer
        for company in ENTRANTS.get(state):
            corporation = state.corporations.get(company.id)
            if corporation is not None and company.id not in done and operates(corporation):
                moved = corporation.arrival != company.stack and self.policy.resort == "each_turn"
                waiting.append(facts(state, corporation) if moved else company)
        if not waiting:
            return None
        place = self.policy.next(waiting, state.operating_rounds)
        state.say("operating_order", f"{place.company} takes its turn: {place.reason}")
        return place.company


@frozen
class CompaniesByPrice:
    """Each company that has a price, once, in the market's order as the round began."""

    def next(self, state: State) -> str | None:
        if not state.cursor.actor:
            _QUEUE.set(state, tuple(each.id for each in by_market(state.corporations.values())))
        queue = [n for n in _QUEUE.get(state) if (c := state.corporations.get(n)) and c.floated]
        _QUEUE.set(state, tuple(queue[1:]))
        return next(iter(queue), None)


def in_moving_order(state: State, corporations: Iterable[Corporation]) -> list[Corporation]:
    """The order in which markers move when several do so at one moment."""
    return by_market(corporations)[:: -1 if state.rules.market.lowest_moves_first else 1]


def by_market(corporations: Iterable[Corporation]) -> list[Corporation]:
    """Those that have a price: highest first, then further right, higher row, top of the pile."""
    placed = [(c.space, c) for c in corporations if c.space is not None]
    placed.sort(key=lambda p: (-p[0].price, -p[0].column, p[0].row, p[1].arrival))
    return [corporation for _, corporation in placed]
