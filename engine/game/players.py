"""A player who leaves the game, and the companies that are left without a president."""

from __future__ import annotations

from rules18xx.engine.game import companies, holdings, privates
from rules18xx.engine.game.actions import POOL
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.state import Corporation, State


def give_up_shares(
    state: State, player: str, corporation: Corporation, succession: bool = True
) -> None:
    """A whole holding goes to the pool, unpaid. A presidency that nobody can take lapses."""
    if held := corporation.held.get(player):
        holdings.transfer(state, corporation, player, POOL, held, settle=succession)
    if corporation.president == player:
        corporation.president = None


def drop_out(state: State, player: str, rule: str) -> None:
    """The player takes no more turns, and their privates and unpriced companies close."""
    for company in list(state.corporations.values()):
        if company.president == player and not company.kind.priced:
            # Trains that it could never have sold leave the game with it.
            keeps = "trains" in company.kind.skips
            companies.close(
                state, company, rule, companies.Disposal("removed" if keeps else "pool")
            )
    for private in list(state.privates.values()):
        if private.owner == player and private.id in state.privates:
            privates.close(state, private, rule, f"{player} is out of the game")
    state.out |= {player}
    left = state.seats_from(state.priority)
    state.priority = left[0] if left else player
    fire(state, Event("player_out", player=player))
    if len(left) < 2:
        state.rules.end.stop(state, "bankrupt", rule, "only one player is left")
