"""The rule that one of a company's routes includes its home station."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.runs import MUST_JOIN, Ends
from rules18xx.engine.game.state import Corporation, State


@frozen
class OneFromHome:
    """A company with no station on a printed home is not bound."""

    @MUST_JOIN.answered
    def through_home(self, state: State, company: Corporation, usual: Ends | None) -> Ends | None:
        stations = state.layout.stations(company.id)
        home = frozenset(stop for stop in stations if stop[0] == company.charter.home)
        return usual or (Ends(home, None, "route_network") if home else None)
