"""Keeps the books of a game: what each company, private and train cost, and what it brought."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BANK, RunRoutes
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.runs import EARNERS, REVENUE, ROUTE_REVENUES
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.game.trains import LAST_PURCHASE


class Line(NamedTuple):
    """Something that happened to `name`, in or after an operating round, and to a player."""

    what: str
    name: str
    round: int
    player: str | None
    amount: int
    company: str = ""


# Each line is paired with all that came before, so that writing one copies nothing.
_LINES = Note[Any]("game", "ledger", None)
_BEFORE_GIFTS = Note[tuple[int, tuple[tuple[str, int], ...]]]("game", "ledger_gifts", (0, ()))


def with_ledger(rules: GameRules) -> GameRules:
    """The same rules, under which a game keeps its books."""
    kept = any(isinstance(part, _Ledger) for part in rules.mechanics)
    return rules if kept else replace(rules, mechanics=(*rules.mechanics, _Ledger()))


def lines(state: State) -> Iterator[Line]:
    """The books so far, oldest first."""
    found, link = list[Line](), _LINES.get(state)
    while link:
        line, link = link
        found.append(line)
    return reversed(found)


def _write(
    state: State, what: str, name: str | None, player: str | None, amount: int, company: str = ""
) -> None:
    line = Line(what, name or "", state.operating_rounds, player, amount, company)
    _LINES.set(state, (line, _LINES.get(state)))


@frozen
class _Ledger:
    """Listens, and changes nothing in play."""

    @on("phase_starts")
    def phase(self, state: State, event: Event) -> None:
        _write(state, "phase", state.phase.id, None, 0)

    @on("turn_begins")
    def turn(self, state: State, event: Event) -> None:
        if company := state.corporations.get(event.corporation or ""):
            _write(state, "turn", company.id, company.president, company.par)

    @on("acted")
    def run(self, state: State, event: Event) -> None:
        company = state.corporations.get(state.cursor.actor)
        if event.other == RunRoutes.name and company:
            _write(state, "run", company.id, company.president, REVENUE.get(state))
            earned = filter(None, ROUTE_REVENUES.get(state))
            for train, revenue in zip(EARNERS.get(state), earned, strict=False):
                _write(state, "route", train, company.president, revenue, company.id)

    @on("paid_out")
    def dividend(self, state: State, event: Event) -> None:
        if company := state.corporations.get(event.corporation or ""):
            kind = company.kind
            for_one_share = event.amount * kind.parts // (kind.shares * kind.price_multiple)
            _write(state, "dividend", company.id, None, for_one_share)

    @on("train_bought")
    def train(self, state: State, event: Event) -> None:
        company, buy = state.corporations.get(event.corporation or ""), LAST_PURCHASE.get(state)
        if company and buy and event.other == BANK:
            _write(state, "train", event.train, company.president, buy.price)

    @on("first_bought")
    def before_gifts(self, state: State, event: Event) -> None:
        player = event.player or ""
        held = tuple((name, c.held.get(player, 0)) for name, c in state.corporations.items())
        _BEFORE_GIFTS.set(state, (state.players[player].cash, held))

    @on("private_awarded")
    def private(self, state: State, event: Event) -> None:
        player, name = event.player or "", event.private or ""
        cash, held = _BEFORE_GIFTS.get(state)
        _write(state, "private", name, player, event.amount)
        _write(state, "cash", name, player, state.players[player].cash - cash)
        tied = state.privates[name].tied if name in state.privates else None
        for id_, before in held:
            if company := state.corporations.get(id_):
                # A presidency is handed over only once its par price is chosen.
                promised = company.kind.president_shares if id_ == tied else 0
                if shares := company.held.get(player, 0) - before or promised:
                    _write(state, "shares", name, player, shares, id_)

    @on("private_paid")
    def income(self, state: State, event: Event) -> None:
        name = event.private or ""
        _write(state, "income", name, event.player, state.privates[name].income)

    @on("sold_to_corporation")
    def sale(self, state: State, event: Event) -> None:
        _write(state, "sale", event.private, event.player, event.amount)
