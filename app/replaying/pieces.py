"""Where the site's numbered certificates, trains and tiles are. Get each from `Site.memory`."""

from collections import Counter

from rules18xx.compiler.problems import quoted
from rules18xx.engine.game.actions import BANK, IPO, POOL
from rules18xx.engine.game.companies import TAKEOVERS
from rules18xx.engine.game.powers import Held
from rules18xx.engine.game.shares import on_offer
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.stations import cities
from rules18xx.engine.mechanics.powers.share_grants import GiveShare
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import OfLogged
from rules18xx.replaying.site import Site


def stem(id_: str, separator: str = "-") -> str:
    """An id without its copy number: the train `2-0` is a `2`, and the tile `57-2` a `57`."""
    return id_.rpartition(separator)[0] or id_


def corporation_of(state: State, certificate: str) -> Corporation:
    """The corporation of a certificate such as `PRR_3`."""
    return state.corporation(stem(certificate, "_"))


def percent_of(site: Site, state: State, logged: Logged) -> int:
    """How much a trade is for: its `percent`, or else all the certificates that it lists."""
    if logged.fields.get("percent") is not None:
        return logged.number("percent")
    certificates = site.ids(logged, "shares")
    corporation = corporation_of(state, certificates[0])
    return sum(
        corporation.percent(corporation.kind.president_shares if id_.endswith("_0") else 1)
        for id_ in certificates
    )


def uses_effect(kind: type) -> OfLogged:
    """A test for a logged action being that of a private with an effect of this class."""

    def test(site: Site, state: State, logged: Logged) -> bool:
        private = state.privates.get(site.private(logged) or "")
        return private is not None and any(isinstance(p.effect, kind) for p in private.powers)

    return test


def operating_has(state: State, kind: type) -> bool:
    """Whether the operating company has a private with an effect of this class in force."""
    return any(
        isinstance(power.effect, kind) and Held(power, private).is_ready(state)
        for private in state.privates.values()
        if private.owner == state.cursor.actor
        for power in private.powers
    )


class Certificates:
    """A log never says where a share is bought: one that is not among the unsold is in the pool.

    `issued` holds the ids that have left the unsold shares, and `give_back` is for any that return.
    """

    def __init__(self, site: Site) -> None:
        given = Counter(
            effect.corporation or "".join(site.draws.get(effect.draw, ()))
            for private in site.rules.privates.values()
            for power in private.powers
            if isinstance(effect := power.effect, GiveShare) and not effect.reserved
        )
        self.issued = {
            f"{name}_{number}" for name, count in given.items() for number in range(1, count + 1)
        }
        self._returned: list[str] = []

    def _ordinary(self, corporation: Corporation) -> list[str]:
        count = corporation.kind.shares - corporation.kind.president_shares
        return [f"{corporation.id}_{number + 1}" for number in range(count)]

    def give_back(self, corporation: Corporation, certificates: list[str]) -> None:
        """These join the unsold shares, after any that are there."""
        if not corporation.unsold:
            self.issued.update(self._ordinary(corporation))
        self.issued.difference_update(certificates)
        self._returned = [id_ for id_ in self._returned if id_ not in certificates] + certificates

    def take_first(self, corporation: Corporation) -> None:
        """The first of the unsold shares leaves them, where a log does not name it."""
        printed = [id_ for id_ in self._ordinary(corporation) if id_ not in self._returned]
        returned = [id_ for id_ in self._returned if stem(id_, "_") == corporation.id]
        self.issued.update([id_ for id_ in printed + returned if id_ not in self.issued][:1])

    def place(self, corporation: Corporation, certificate: str) -> str:
        """Where a certificate that no player holds lies."""
        is_out = certificate in self.issued or (corporation.started and certificate.endswith("_0"))
        return IPO if not is_out and on_offer(corporation, IPO) else POOL

    def take(self, corporation: Corporation, certificate: str) -> str:
        """Where the certificate is taken from."""
        source = self.place(corporation, certificate)
        self.issued.add(certificate)
        return source

    def start_afresh(self, corporation: Corporation) -> None:
        """Before a start: a corporation that was wiped out has all its certificates again."""
        if corporation.unsold == corporation.kind.shares:
            self.issued.difference_update(self._ordinary(corporation))


class Trains:
    """Who has each train, which keeps its id through the pool and other corporations."""

    def __init__(self, site: Site) -> None:
        # The trains that companies start with take the lowest numbers.
        starting = [(c.id, train) for c in site.rules.corporations.values() for train in c.trains]
        self.holders = {f"{train}-{n}": owner for n, (owner, train) in enumerate(starting)}
        self.faces: dict[str, str] = {}
        self._takeovers = 0

    def name(self, train: str) -> str:
        """Its type. A card keeps the id of its first face, whichever it was bought with."""
        return self.faces.get(train) or stem(train)

    def hand_over(self, giver: str, taker: str) -> None:
        """When one company takes over another."""
        self.holders |= {train: taker for train, owner in self.holders.items() if owner == giver}

    def follow(self, state: State) -> None:
        """Hands over the trains of the companies taken over since it was last called."""
        takeovers = TAKEOVERS.get(state)
        for giver, taker in takeovers[self._takeovers :]:
            self.hand_over(giver, taker)
        self._takeovers = len(takeovers)

    def drop_lost(self, state: State) -> None:
        """Puts in the pool the trains that have left their companies without a logged action."""
        self.follow(state)
        for train, holder in self.holders.items():
            company = state.corporations.get(holder)
            if company is None or self.name(train) not in company.trains:
                self.holders[train] = POOL

    def move(self, train: str, to: str) -> str:
        """Where the train comes from."""
        source, self.holders[train] = self.holders.get(train, BANK), to
        return source


class Tiles:
    """The hex on which each tile was last laid. A printed tile is named after its hex."""

    def __init__(self, site: Site) -> None:
        self._hexes: dict[str, str] = {}

    def lay(self, tile: str, hex_: str) -> None:
        self._hexes[tile.upper()] = hex_

    def city(self, state: State, logged: Logged) -> tuple[str, int]:
        """The hex and stop of an action's `city`, such as `57-0-0`."""
        tile, _, city = logged.text("city").rpartition("-")
        name = self._hexes.get(tile.upper(), stem(tile).upper())
        stops = cities(state, name) if name in state.layout.map.hexes else []
        if city not in map(str, range(len(stops))):
            raise logged.error("bad-action", f"no city {quoted(logged.text('city'))} is on the map")
        return name, stops[int(city)]
