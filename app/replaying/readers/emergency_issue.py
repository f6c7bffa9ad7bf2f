"""A corporation's issue of shares towards a train that it must buy."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, BuyTrain, SellShares
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.emergency_issue import EmergencyIssue
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, unchecked
from rules18xx.replaying.pieces import Certificates, percent_of
from rules18xx.replaying.site import Site


def _is_from_a_corporation(state: State, action: Action) -> bool:
    return isinstance(action, BuyTrain) and action.source in state.corporations


unchecked("emergency_issue", when=_is_from_a_corporation)


@reads(
    "sell_shares",
    SellShares,
    entity="corporation",
    step="trains",
    game=lambda rules: any(isinstance(part, EmergencyIssue) for part in rules.parts),
)
def emergency_issue(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    site.memory(Certificates).issued.update(site.ids(logged, "shares"))
    yield SellShares(by, by, percent_of(site, state, logged))
