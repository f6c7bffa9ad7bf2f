"""A merged corporation's one headquarters: placing it, its income and its single effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, stations, tiles
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.game.stations import StationRules
from rules18xx.engine.track.board import StopId

RULE = "headquarters"
EFFECTS = TAX_BREAK, LAND_GRANT, ZONING = ("tax_break", "land_grant", "commercial_zoning")


@frozen
class PlaceHeadquarters(Action):
    """Places the headquarters, taking `tax_break`, `land_grant` or `commercial_zoning`."""

    name = "place_headquarters"
    hex: str
    stop: int
    effect: str


SITES = Note[tuple[tuple[str, str], ...]]("game", "headquarters", ())
"""Each corporation that has placed its headquarters, with the hex."""
_OWED = Note[tuple[PlaceHeadquarters, ...]]("game", "headquarters_effects", ())


@frozen
class HeadquartersRules:
    """For corporations of one `kind`. The effects give cash, new tiles and upgrades.

    The fields that have defaults are readings, named as in the ruleset. `zoning_ahead` is the
    number of colours by which zoning may outrun the phase; None for any.
    """

    kind: str
    income_percent: int
    tax_break: int
    land_grant: int
    commercial_zoning: int
    extra_station: bool = False
    free_later: bool = False
    uses_turn_station: bool = True
    income_needs_train: bool = False
    income_from_best_stop: bool = False
    income_at_once: bool = False
    effect_at_once: bool = True
    free_terrain: bool = False
    zoning_ahead: int | None = None
    zoning_bonus_lay: bool = False

    def offers(self, by: str, stops: Iterable[StopId]) -> Iterator[PlaceHeadquarters]:
        return (PlaceHeadquarters(by, *stop, effect) for stop in stops for effect in EFFECTS)

    def objections(self, state: State, by: str, effect: str = TAX_BREAK) -> Iterator[RuleError]:
        if state.corporation(by).kind.name != self.kind:
            yield RuleError(RULE, f"only a {self.kind} has a headquarters")
        if by in dict(SITES.get(state)):
            yield RuleError(RULE, f"{by} has placed its headquarters")
        if effect not in EFFECTS:
            yield RuleError(RULE, f"the effect is one of {', '.join(EFFECTS)}, not {effect}")

    def spare(self, corporation: Corporation) -> tuple[int, ...]:
        """The costs of the unplaced stations, with one more if the headquarters adds one."""
        return corporation.stations + (corporation.charter.stations[-1:] * self.extra_station)

    def establish(self, state: State, site: PlaceHeadquarters) -> None:
        """Makes a placed station the headquarters, and takes the effect or puts it by."""
        SITES.set(state, (*SITES.get(state), (site.by, site.hex)))
        effect = site.effect.replace("_", " ")
        state.say(RULE, f"{site.by} has its headquarters on {site.hex}, and takes the {effect}")
        if self.effect_at_once or state.cursor.round.operating:
            self.take_effect(state, site)
        else:
            _OWED.set(state, (*_OWED.get(state), site))

    def take_effect(self, state: State, site: PlaceHeadquarters) -> None:
        if site.effect == TAX_BREAK:
            state.say(
                RULE, f"{site.by} receives {state.rules.money(self.tax_break)} as a tax break"
            )
            state.pay(state.bank, state.corporations[site.by], self.tax_break)
        elif site.effect == LAND_GRANT:
            state.interrupt(LandGrant(site.by, self.land_grant, self.free_terrain))
        else:
            near = (site.hex, *filter(None, state.layout.map.neighbors[site.hex]))
            terms = lays.Terms(self.zoning_ahead or len(state.rules.track.colors))
            bonus = self.zoning_bonus_lay and lays.LAYS_AFTER_UPGRADE.ask(state, site.by, False)
            state.interrupt(Zoning(site.by, self.commercial_zoning, near, terms, bonus))

    def pay_income(self, state: State) -> None:
        """Pays the operating corporation for its headquarters, if it has one."""
        corporation, layout = state.operating, state.layout
        if self.income_needs_train and not (corporation.trains or corporation.rusted):
            return
        site = dict(SITES.get(state)).get(corporation.id)
        for name, index in layout.stations(corporation.id):
            if name == site:
                values = [stop.revenue for stop in layout.tile(name).stops]
                value = max(values) if self.income_from_best_stop else values[index]
                income = value * self.income_percent // 100
                paid = state.rules.money(income)
                state.say(RULE, f"{corporation.id} receives {paid} from its headquarters")
                state.pay(state.bank, corporation, income)


@frozen
class FoundHeadquarters(Step):
    """As it forms, a corporation may make one of its stations the headquarters."""

    name = "headquarters"
    handles = (PlaceHeadquarters,)
    rules: HeadquartersRules
    corporation: str

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def actions(self, state: State) -> Iterator[Action]:
        return self.rules.offers(self.corporation, state.layout.stations(self.corporation))

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceHeadquarters)
        state.enforce(self.rules.objections(state, action.by, action.effect))
        if (action.hex, action.stop) not in state.layout.stations(action.by):
            raise RuleError(RULE, f"{action.by} has no station in that city of {action.hex}")
        self.finish(state)
        corporation = state.corporations[action.by]
        corporation.stations = self.rules.spare(corporation)
        self.rules.establish(state, action)


@frozen
class HeadquartersIncome(Step):
    """Pays the income, and gives an effect that was put by for this turn."""

    name = "headquarters"
    rules: HeadquartersRules
    placing: StationRules

    def parts(self) -> Iterable[object]:
        return (PlacingHeadquarters(self.rules, self.placing),)

    @on("merged")
    def offer_a_site(self, state: State, event: Event) -> None:
        state.interrupt(FoundHeadquarters(self.rules, event.corporation or ""))

    def begin(self, state: State) -> None:
        self.rules.pay_income(state)
        for site in _OWED.get(state):
            if site.by == state.cursor.actor:
                _OWED.set(state, tuple(other for other in _OWED.get(state) if other != site))
                self.rules.take_effect(state, site)


@frozen
class PlacingHeadquarters(Move[PlaceHeadquarters]):
    """A headquarters that waited on the charter is placed as a station would be."""

    handles = (PlaceHeadquarters,)
    steps = ("station",)
    rules: HeadquartersRules
    placing: StationRules

    def candidates(self, state: State) -> Iterator[PlaceHeadquarters]:
        if allowed(self._objections_to_any(state, TAX_BREAK)):
            yield from self.rules.offers(state.cursor.actor, self.placing.spaces(state))

    def objections(self, state: State, action: PlaceHeadquarters) -> Iterator[RuleError]:
        yield from self._objections_to_any(state, action.effect)
        yield from self.placing.objections(state, (action.hex, action.stop))

    def _objections_to_any(self, state: State, effect: str) -> Iterator[RuleError]:
        yield from self.rules.objections(state, state.cursor.actor, effect)
        counts = self.rules.uses_turn_station
        yield from self.placing.objections_to_another(state, self._costs(state), counts)

    def _costs(self, state: State) -> tuple[int, ...]:
        spare = self.rules.spare(state.operating)
        return (0,) * len(spare) if self.rules.free_later else spare

    def perform(self, state: State, action: PlaceHeadquarters) -> None:
        corporation = state.operating
        price, corporation.stations = self._costs(state)[0], self.rules.spare(corporation)
        stations.place(state, corporation, (action.hex, action.stop), price, RULE)
        stations.PLACED.set(state, stations.PLACED.get(state) + self.rules.uses_turn_station)
        self.rules.establish(state, action)
        if self.rules.income_at_once:
            self.rules.pay_income(state)


@frozen
class LandGrant(Step):
    """Up to `left` more tiles on empty hexes, one by one. With `free`, terrain costs nothing."""

    name = LAND_GRANT
    handles = (LayTile,)
    corporation: str
    left: int
    free: bool = False

    def waiting(self, state: State) -> str | None:
        return self.corporation if self.left and any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        return lays.connected_lays(
            state, state.corporations[self.corporation], tiles.is_empty, lays.Terms(free=self.free)
        )

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        terms = lays.Terms(free=self.free)
        fit = lays.checked_fit(state, action, terms)
        if not tiles.is_empty(state.layout.tile(action.hex).color):
            raise RuleError(RULE, "a land grant lays new tiles, and upgrades none")
        state.enforce(lays.objections_to_lay(state, action, fit))
        self.finish(state)
        state.interrupt(replace(self, left=self.left - 1))
        lays.build(state, action, fit, terms)


@frozen
class Zoning(Step):
    """Up to `left` upgrades, one to each of these hexes, ahead of the phase and with no route.

    With `bonus_lay`, one new tile may follow each.
    """

    name = ZONING
    handles = (LayTile,)
    corporation: str
    left: int
    hexes: tuple[str, ...]
    terms: lays.Terms
    bonus_lay: bool

    def waiting(self, state: State) -> str | None:
        return self.corporation if self.left and any(self.actions(state)) else None

    def _built(self, state: State) -> list[str]:
        return [name for name in self.hexes if state.layout.tile(name).track]

    def actions(self, state: State) -> Iterator[Action]:
        blocked, cash = lays.blocked_hexes(state), state.corporations[self.corporation].cash
        for name in self._built(state):
            if name in blocked or lays.cost(state, self.corporation, name) > cash:
                continue
            for fit in lays.candidates(state, self.corporation, name, self.terms):
                yield LayTile(self.corporation, name, fit.tile.name, fit.tile.rotation)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        if action.hex not in self._built(state):
            reason = "zoning upgrades different tiles, on the headquarters' hex or beside it"
            raise RuleError(RULE, f"{reason}: {', '.join(self._built(state))}")
        fit = lays.checked_fit(state, action, self.terms)
        self.finish(state)
        others = tuple(name for name in self.hexes if name != action.hex)
        if self.bonus_lay:
            state.interrupt(LandGrant(self.corporation, 1))
        state.interrupt(replace(self, left=self.left - 1, hexes=others))
        lays.build(state, action, fit)
