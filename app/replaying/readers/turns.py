"""Passing, and stopping the game."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, EndGame, Pass
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import extra_pass, reads
from rules18xx.replaying.site import Site, waiting_step

# The site's actions that show a step to be still open.
_DECISIONS = {
    "station": ("place_token",),
    "routes": ("run_routes",),
    "trains": ("buy_train", "bankrupt"),
}


@reads("pass", Pass)
def pass_(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Pass(site.actor(state, logged))


@reads("end_game", EndGame)
def end_game(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    if not state.end:
        yield EndGame(site.actor(state, logged))


@extra_pass(warns=True)
def pass_after_the_turn_is_over(site: Site, state: State, logged: Logged) -> bool:
    return site.last_actor != state.to_act and site.actor(state, logged) == site.last_actor


@extra_pass(warns=True)
def pass_before_deciding_the_same_step(site: Site, state: State, logged: Logged) -> bool:
    following = site.following(logged)
    return (
        following is not None
        and following.kind in _DECISIONS.get(waiting_step(state), ())
        and following.fields.get("entity") == state.to_act == site.actor(state, logged)
    )
