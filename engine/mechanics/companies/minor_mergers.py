"""A minor converts into a major that is not in play, or several connected minors merge into one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, growth, holdings, market, shares
from rules18xx.engine.game.actions import IPO, Action, Pass
from rules18xx.engine.game.growth import Convert, Merge, MergeOrConvert, RemoveStations, ShareOffer
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import Step, Then
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.game.trains import DiscardTrains

MINOR, MAJOR = "minor", "major"
CONVERSION, MERGERS, CONNECTION = "conversion", "mergers", "mergers.connected"


def _is_open_minor(company: Corporation) -> bool:
    return company.kind.name == MINOR and company.floated and company.president is not None


def _space(state: State, major: Corporation, price: int) -> market.Space:
    """The dearest of the major's starting spaces that is not above a price, or else the lowest."""
    spaces = state.rules.market.pars_of(major)
    return spaces[max((each for each in spaces if each <= price), default=min(spaces))]


def _objections_to_major(state: State, name: str, rule: str) -> Iterator[RuleError]:
    if state.corporation(name).id not in state.unstarted(MAJOR):
        yield RuleError(rule, f"{name} is not a major that is waiting to be started")


def _one_share(state: State, major: Corporation, minor: Corporation) -> None:
    holdings.transfer(state, major, IPO, state.president(minor).id, 1)


def _presidency(state: State, major: Corporation, minor: Corporation) -> None:
    holdings.transfer(state, major, IPO, state.president(minor).id, major.kind.president_shares)


def _form(
    state: State, major: Corporation, minors: Sequence[Corporation], price: int, kept: int | None
) -> None:
    """The major takes all that the minors have, and keeps at most `kept` of their stations."""
    major.started = major.home_placed = True
    state.layout = state.layout.releasing(major.id)
    companies.found(state, major, _space(state, major, price))
    names, money = " and ".join(minor.id for minor in minors), state.rules.money
    rule = MERGERS if minors[1:] else CONVERSION
    state.say(rule, f"{major.id} is formed from {names}, at {money(major.price)}")
    for minor in minors:
        growth.join_stations(state, major, minor)
    companies.absorb(state, major, minors, _one_share if minors[1:] else _presidency)
    fire(state, Event("formed", major.id))
    state.cursor.passed = True
    state.interrupt(RemoveStations(major.id, kept, rule))
    state.interrupt(Then(_restock, (major.id,)))


def _restock(state: State, name: str) -> None:
    """Those on the map count as the first of the major's own stations."""
    major = state.corporations[name]
    major.stations = major.charter.stations[len(state.layout.stations(name)) :]


@frozen
class ConvertingMinor(Move[Convert]):
    """With a `zone`, the minor's marker must be in it."""

    handles = (Convert,)
    steps = (MergeOrConvert.name,)
    start: Moment | None
    min_price: int
    zone: str | None
    offer: str

    def candidates(self, state: State) -> Iterator[Convert]:
        yield Convert(state.cursor.actor)

    def objections(self, state: State, action: Convert) -> Iterator[RuleError]:
        minor = state.operating
        if action.corporation not in (None, minor.id) or not _is_open_minor(minor):
            yield RuleError(CONVERSION, "only the minor whose turn it is may convert")
        if self.start and not self.start.reached(state):
            yield RuleError(CONVERSION, f"minors convert from {self.start}")
        if minor.price < self.min_price:
            least = state.rules.money(self.min_price)
            yield RuleError(CONVERSION, f"{minor.id} needs a price of {least}")
        if self.zone and not (minor.space and self.zone in minor.space.zones):
            yield RuleError(CONVERSION, f"{minor.id} is not on a space from which minors convert")
        if not state.unstarted(MAJOR):
            yield RuleError(CONVERSION, "every major is in play")

    def perform(self, state: State, action: Convert) -> None:
        state.interrupt(ChooseMajor(action.by, self.offer))


@frozen
class ChooseMajor(Step):
    """A converting minor names the major that it becomes."""

    name = "choose_major"
    handles = (Merge,)
    minor: str
    offer: str

    def waiting(self, state: State) -> str | None:
        return self.minor

    def actions(self, state: State) -> Iterator[Action]:
        return (Merge(self.minor, major) for major in state.unstarted(MAJOR))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(CONVERSION, f"{self.minor} must name the major that it becomes")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Merge)
        state.enforce(_objections_to_major(state, action.corporation, CONVERSION))
        minor, major = state.corporations[self.minor], state.corporations[action.corporation]
        players = state.seats_from(state.president(minor).id)
        self.finish(state)
        _form(state, major, [minor], minor.price, None)
        buyers = players[: {"none": 0, "president": 1}.get(self.offer)]
        state.interrupt(ShareOffer(major.id, tuple(buyers), several=(players[0],)))
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))


@frozen
class MergingMinors(Move[Merge]):
    """The minor on turn names the first of its partners. Their owners' consent is taken as given.

    The major's price is the highest plus the lowest of theirs, held within `prices`.
    """

    handles = (Merge,)
    steps = (MergeOrConvert.name,)
    start: Moment | None
    until: Moment | None
    connected: bool
    one_owner: bool
    prices: tuple[int, int] | None
    most: int | None
    most_per_owner: int | None
    stations_kept: int | None

    def candidates(self, state: State) -> Iterator[Merge]:
        if _is_open_minor(state.operating):
            for other in filter(_is_open_minor, state.corporations.values()):
                yield Merge(state.cursor.actor, other.id)

    def objections(self, state: State, action: Merge) -> Iterator[RuleError]:
        is_early = self.start and not self.start.reached(state)
        if is_early or (self.until and self.until.reached(state)):
            yield RuleError(MERGERS, f"minors do not merge in phase {state.phase.id}")
        if not state.unstarted(MAJOR):
            yield RuleError(MERGERS, "every major is in play")
        yield from self.objections_to_partner(state, (action.by,), action.corporation)

    def objections_to_partner(
        self, state: State, chosen: tuple[str, ...], name: str
    ) -> Iterator[RuleError]:
        """Why this company may not join the minors already chosen."""
        minors = [state.corporation(each) for each in (*chosen, name)]
        if name in chosen or not all(map(_is_open_minor, minors)):
            yield RuleError(MERGERS, "only different minors that are in play may merge")
        owners = Counter(minor.president for minor in minors)
        if self.one_owner and len(owners) > 1:
            yield RuleError(MERGERS, "only minors with one owner may merge")
        if len(minors) > (most := min(self.most or len(minors), _shares_of_major(state))):
            yield RuleError(MERGERS, f"at most {most} minors may merge")
        if self.most_per_owner and max(owners.values()) > self.most_per_owner:
            yield RuleError(MERGERS, f"one owner may bring at most {self.most_per_owner} minors")
        if self.connected and not any(_reaches(state, each, name) for each in chosen):
            yield RuleError(CONNECTION, f"{name} is not connected to {' or '.join(chosen)}")

    def perform(self, state: State, action: Merge) -> None:
        state.say(MERGERS, f"{action.by} proposes to merge with {action.corporation}")
        state.interrupt(Gathering((action.by, action.corporation), self))

    def price(self, minors: Sequence[Corporation]) -> int:
        total = max(minor.price for minor in minors) + min(minor.price for minor in minors)
        least, most = self.prices or (total, total)
        return min(max(total, least), most)


def _shares_of_major(state: State) -> int:
    charters = state.rules.corporations.values()
    return min(each.kind.shares for each in charters if each.kind.name == MAJOR)


def _reaches(state: State, minor: str, other: str) -> bool:
    own, stops = state.layout.stations(minor), reached(state, minor).stops
    return any(stop in own or stop in stops for stop in state.layout.stations(other))


@frozen
class Gathering(Step):
    """The minor adds further partners, and then names the major. A pass calls the merger off."""

    name = "gather_minors"
    handles = (Merge,)
    minors: tuple[str, ...]
    terms: MergingMinors

    def waiting(self, state: State) -> str | None:
        return self.minors[0]

    def actions(self, state: State) -> Iterator[Action]:
        names = (name for name in state.corporations if allowed(self._objections(state, name)))
        return (Merge(self.minors[0], name) for name in names)

    def _objections(self, state: State, name: str) -> Iterator[RuleError]:
        major = state.corporation(name)
        if major.kind.name != MAJOR:
            yield from self.terms.objections_to_partner(state, self.minors, name)
            return
        yield from _objections_to_major(state, name, MERGERS)
        minors = [state.corporations[each] for each in self.minors]
        price = _space(state, major, self.terms.price(minors)).price
        for owner, count in Counter(state.president(minor).id for minor in minors).items():
            lacking = major.kind.president_shares - count
            has_room = allowed(shares.objections_to_certificate(state, owner))
            if lacking <= 0 or (has_room and lacking * price <= state.players[owner].cash):
                return
        yield RuleError(MERGERS, f"no owner would have, or could buy, the presidency of {name}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Merge)
        state.enforce(self._objections(state, action.corporation))
        named = state.corporations[action.corporation]
        if named.kind.name != MAJOR:
            state.say(MERGERS, f"{named.id} joins the merger")
            step = replace(self, minors=(*self.minors, named.id))
            state.interrupts = (step, *state.interrupts[1:])
            return
        minors = by_market(state.corporations[name] for name in self.minors)
        owners = [state.president(minor).id for minor in minors]
        founders = tuple(player for player in state.seats_from(owners[0]) if player in owners)
        self.finish(state)
        _form(state, named, minors, self.terms.price(minors), self.terms.stations_kept)
        state.interrupt(FoundersOffer(named.id, founders, several=founders))
        state.interrupt(Then(_offer_to_all, (named.id,)))

    def decline(self, state: State, action: Pass) -> None:
        state.say(MERGERS, f"{action.by} calls the merger off")
        self.finish(state)
        state.cursor.passed = True


@frozen
class FoundersOffer(ShareOffer):
    """The minors' owners buy as many shares as they like. One of them must become president."""

    name = "founders_offer"

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        later = self.players[self.players.index(state.to_act or "") + 1 :]
        is_last = replace(self, players=later).waiting(state) is None
        if is_last and state.corporations[self.corporation].president is None:
            yield RuleError(MERGERS, f"{state.to_act} must buy a share, to become president")


def _offer_to_all(state: State, name: str) -> None:
    players = state.seats_from(state.corporations[name].president or state.priority)
    state.interrupt(ShareOffer(name, tuple(players), several=()))
    state.interrupt(DiscardTrains(state.rules.discards_to_pool))
