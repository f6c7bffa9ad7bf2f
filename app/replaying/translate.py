"""From the site's actions to the engine's. The site names each certificate, train and tile."""

from collections.abc import Callable, Iterator, Sequence

from rules18xx.compiler.problems import quoted
from rules18xx.compiler.ruleset.id_case import Names, spelt
from rules18xx.engine.game import actions as act
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.shares import on_offer
from rules18xx.engine.game.state import State
from rules18xx.engine.game.stations import ChooseHome, cities
from rules18xx.engine.mechanics.powers.events import GiveShare
from rules18xx.engine.mechanics.powers.tile_lays import PowerLay
from rules18xx.replaying.export import Export, Logged, is_list_of

# Chat, and the lines that the site writes itself, as when a seller has agreed to a sale.
_REMARKS = ("message", "log")


def seat_names(export: Export, rules: GameRules) -> dict[str, str]:
    """Each player's name by id; seat numbers where the names would be mistaken for something."""
    names, taken = set(export.players.values()), {"", BANK, POOL, IPO, *rules.corporations}
    if len(names) == len(export.players) and names.isdisjoint(taken):
        return dict(export.players)
    return {id_: f"Player {seat}" for seat, id_ in enumerate(export.players, 1)}


def site_draws(export: Export, rules: GameRules) -> dict[str, Sequence[str]]:
    """What the site's generator drew at set-up, under the engine's names for those draws."""
    x, numbers = export.seed % 2**31, []
    for _ in range(max(1, len(rules.privates))):
        x = (1103515245 * x + 12345) % 2**31
        numbers.append(x)
    corporations = list(rules.corporations)
    # The first par names the corporation drawn, even in a log that has lost its seed.
    named = (a.text("corporation") for a in export.actions if a.kind == "par")
    pars = (spelt(name, corporations) for name in named)
    return {
        "presidency": [next(pars, corporations[numbers[0] % len(corporations)])],
        "privates": [name for _, name in sorted(zip(numbers, rules.privates, strict=False))],
    }


def _stem(id_: str, separator: str = "-") -> str:
    """An id without its copy number."""
    return id_.rpartition(separator)[0] or id_


class Translator:
    """Remembers where the site's numbered pieces are, so give it each action once, in order."""

    def __init__(self, names: dict[str, str], rules: GameRules, spelling: Names) -> None:
        self._names = names
        self._respelt = spelling.respelt
        self._trains: dict[str, str] = {}
        self._tiles: dict[str, str] = {}
        self._issued = {
            f"{power.effect.corporation}_1"
            for private in rules.privates.values()
            for power in private.powers
            if isinstance(power.effect, GiveShare)
        }
        self._readers: dict[str, Callable[[State, Logged, str], Action]] = {
            "pass": lambda state, logged, by: act.Pass(by),
            "bankrupt": lambda state, logged, by: act.Bankrupt(by),
            "end_game": lambda state, logged, by: act.EndGame(by),
            "dividend": lambda state, logged, by: act.Dividend(by, self._id(logged, "kind")),
            "bid": lambda _, a, by: act.Bid(by, self._id(a, "company"), a.number("price")),
            "buy_company": lambda _, a, by: act.BuyPrivate(
                by, self._id(a, "company"), a.number("price")
            ),
            "par": self._par,
            "sell_shares": self._sell_shares,
            "lay_tile": self._lay_tile,
            "place_token": self._place_token,
            "run_routes": self._run_routes,
            "buy_train": self._buy_train,
            "discard_train": self._discard_train,
        }

    def translate(self, state: State, logged: Logged) -> Iterator[Action]:
        """The engine's actions for one of the site's; none for a remark or a standing order."""
        kind = logged.kind
        if kind in _REMARKS or kind.startswith("program_") or (kind == "end_game" and state.end):
            return
        by = self._actor(state, logged)
        if kind == "buy_shares":
            for certificate in self._respelt(logged.texts("shares"), "shares"):
                yield self._buy_share(state, logged, by, certificate)
        elif kind not in self._readers:
            raise logged.error("bad-action", f"no action of type {quoted(kind)} is known")
        # The site can ask a private to pass where the engine finds that it has no choice.
        elif kind != "pass" or state.interrupts or self._private(logged) is None:
            yield self._readers[kind](state, logged, by)

    def _id(self, logged: Logged, key: str) -> str:
        name: str = self._respelt(logged.text(key), key)
        return name

    def _sort_of_actor(self, logged: Logged) -> str | None:
        written = logged.fields.get("entity_type")
        return self._respelt(written, "entity_type") if isinstance(written, str) else None

    def _private(self, logged: Logged) -> str | None:
        return self._id(logged, "entity") if self._sort_of_actor(logged) == "company" else None

    def _actor(self, state: State, logged: Logged) -> str:
        if (sort := self._sort_of_actor(logged)) == "player":
            player = logged.text("entity")
            return self._names.get(player, player)
        entity = self._id(logged, "entity")
        if sort != "company":
            return entity
        pending = state.interrupts[0] if state.interrupts else None
        if isinstance(pending, PowerLay) and pending.private == entity:
            return pending.by
        return state.private(entity).owner or entity

    def _par(self, state: State, logged: Logged, by: str) -> Action:
        price = logged.text("share_price").partition(",")[0]
        if not price.isdecimal() or len(price) > 9:
            raise logged.error("bad-action", '"share_price" does not begin with a price')
        return act.Par(by, self._id(logged, "corporation"), int(price))

    def _buy_share(self, state: State, logged: Logged, by: str, certificate: str) -> Action:
        corporation = state.corporation(_stem(certificate, "_"))
        unsold = certificate not in self._issued and on_offer(corporation, IPO)
        source = IPO if unsold else POOL
        self._issued.add(certificate)
        if private := self._private(logged):
            return act.Exchange(by, private, corporation.id, source)
        return act.BuyShare(by, corporation.id, source)

    def _sell_shares(self, state: State, logged: Logged, by: str) -> Action:
        certificates = self._respelt(logged.texts("shares"), "shares")
        corporation = state.corporation(_stem(certificates[0], "_"))
        if logged.fields.get("percent") is not None:
            return act.SellShares(by, corporation.id, logged.number("percent"))
        percent = sum(
            corporation.president_percent
            if id_.endswith("_0")
            else corporation.charter.share_percent
            for id_ in certificates
        )
        return act.SellShares(by, corporation.id, percent)

    def _lay_tile(self, state: State, logged: Logged, by: str) -> Action:
        tile, name = self._id(logged, "tile"), self._id(logged, "hex")
        self._tiles[tile.upper()] = name
        return act.LayTile(by, name, _stem(tile), logged.number("rotation"), self._private(logged))

    def _place_token(self, state: State, logged: Logged, by: str) -> Action:
        tile, _, city = logged.text("city").rpartition("-")
        name = self._tiles.get(tile.upper(), _stem(tile).upper())
        stops = cities(state, name) if name in state.layout.map.hexes else []
        if city not in map(str, range(len(stops))):
            raise logged.error("bad-action", f"no city {quoted(logged.text('city'))} is on the map")
        # On the site, whoever lays the first tile on a home hex says where its owner's station is.
        if state.interrupts and isinstance(state.interrupts[0], ChooseHome):
            by = state.interrupts[0].corporation
        return act.PlaceStation(by, name, stops[int(city)])

    def _run_routes(self, state: State, logged: Logged, by: str) -> Action:
        entries, routes = logged.parts("routes"), []
        for entry in entries:
            legs = entry.fields.get("connections") or []
            if not isinstance(legs, list) or not all(is_list_of(leg, str) for leg in legs):
                raise entry.error("bad-action", '"connections" is not a list of lists of hexes')
            if legs:
                legs = self._respelt(legs, "connections")
                routes.append((_stem(self._id(entry, "train")), tuple(map(tuple, legs))))
        stored = [e.number("revenue") for e in entries if e.fields.get("revenue") is not None]
        revenue = sum(stored) if stored and len(stored) == len(entries) else None
        return act.RunRoutes(by, tuple(routes), revenue)

    def _buy_train(self, state: State, logged: Logged, by: str) -> Action:
        train, traded = self._id(logged, "train"), None
        source, self._trains[train] = self._trains.get(train, BANK), by
        if logged.fields.get("exchange"):
            old = self._id(logged, "exchange")
            traded, self._trains[old] = _stem(old), POOL
        return act.BuyTrain(by, _stem(train), logged.number("price"), source, traded)

    def _discard_train(self, state: State, logged: Logged, by: str) -> Action:
        train = self._id(logged, "train")
        self._trains[train] = POOL
        return act.DiscardTrain(by, _stem(train))
