"""A bankrupt's presidencies, in a game in which a corporation with no heir is wiped out.

The site puts the certificates in the pool one by one, and looks for an heir only as the president's
goes. That one is taken to go first, as a founder's does.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings
from rules18xx.engine.game.actions import POOL, Action, Bankrupt
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.mechanics.operating.bankruptcy import Bankruptcy, Elimination, Ruin
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads
from rules18xx.replaying.site import Site

_RULE = "bankrupt_assets"
_FINDS_HEIR = Note[Mapping[str, bool]]("turn", "site_finds_heir", {})
"""The corporations that the site treats otherwise than the rule does."""


def _ruin(rules: GameRules) -> Ruin | None:
    for part in rules.parts:
        if isinstance(part, Bankruptcy) and isinstance(sequel := part.ruin.sequel, Elimination):
            return part.ruin if sequel.abandoned == "reset" else None
    return None


def _wipes_out(rules: GameRules) -> bool:
    return _ruin(rules) is not None


def _departures(state: State, player: str) -> dict[str, bool]:
    """Those with an heir of which the player, after all sales, has two presidencies' worth."""
    sold, ruin, found = state.copy(), _ruin(state.rules), {}
    assert ruin is not None
    ruin.sales.sell_all(sold, player)
    for company in sold.corporations.values():
        needed, rival = company.kind.president_shares, holdings.rival_holding(company, player)
        rest = company.held.get(player, 0) - needed
        if company.president == player and min(rest, rival) >= needed:
            found[company.id] = rival > rest
    return found


@reads("bankrupt", Bankrupt, game=_wipes_out, step="trains")
def bankrupt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    player = state.president(state.operating).id
    _FINDS_HEIR.set(state, _departures(state, player))
    for name, has_heir in _FINDS_HEIR.get(state).items():
        fate = f"leaves {player} the heir's two shares of" if has_heir else "finds no heir for"
        site.warn(logged, _RULE, f"the site {fate} {name}")
    yield Bankrupt(site.actor(state, logged))
    _FINDS_HEIR.set(state, {})


@frozen
class _OneByOne:
    @on("shares_moved")
    def depart(self, state: State, event: Event) -> None:
        name = event.corporation or ""
        if name not in (due := _FINDS_HEIR.get(state)):
            return
        company = state.corporations[name]
        for player in set(BANKRUPT.get(state)) - state.out:
            if due[name]:
                count = company.kind.president_shares
                holdings.transfer(state, company, POOL, player, count, settle=False)
            else:
                company.president = None


@adapts_rules(game=_wipes_out)
def certificates_go_one_by_one(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _OneByOne()))
