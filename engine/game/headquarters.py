"""A merged corporation's one headquarters: placing it, its income and its single effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import tiling
from rules18xx.engine.game.actions import Action, LayTile, PlaceHeadquarters, PlaceStation
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.steps.stations import PlaceStations
from rules18xx.engine.game.steps.track import connected_lays, objections_to_lay
from rules18xx.engine.track.board import StopId

RULE = "headquarters"
EFFECTS = TAX_BREAK, LAND_GRANT, ZONING = ("tax_break", "land_grant", "commercial_zoning")

SITES = Note[tuple[tuple[str, str], ...]]("game", "headquarters", ())
"""Each corporation that has placed its headquarters, with the hex."""


@dataclass(frozen=True, slots=True)
class HeadquartersRules:
    """For corporations of one `kind`. The effects give cash, new tiles and upgrades."""

    kind: str
    income_percent: int
    tax_break: int
    land_grant: int
    commercial_zoning: int

    def offers(self, by: str, stops: Iterable[StopId]) -> Iterator[Action]:
        return (PlaceHeadquarters(by, *stop, effect) for stop in stops for effect in EFFECTS)

    def objections(self, state: State, by: str, effect: str = TAX_BREAK) -> Iterator[RuleError]:
        if state.corporation(by).charter.kind != self.kind:
            yield RuleError(RULE, f"only a {self.kind} has a headquarters")
        if by in dict(SITES.get(state)):
            yield RuleError(RULE, f"{by} has placed its headquarters")
        if effect not in EFFECTS:
            yield RuleError(RULE, f"the effect is one of {', '.join(EFFECTS)}, not {effect}")

    def establish(self, state: State, site: PlaceHeadquarters) -> None:
        """Makes a placed station the headquarters, and takes the effect at once."""
        SITES.set(state, (*SITES.get(state), (site.by, site.hex)))
        effect = site.effect.replace("_", " ")
        state.say(RULE, f"{site.by} has its headquarters on {site.hex}, and takes the {effect}")
        if site.effect == TAX_BREAK:
            state.pay(state.bank, state.corporations[site.by], self.tax_break)
        elif site.effect == LAND_GRANT:
            state.interrupt(LandGrant(site.by, self.land_grant))
        else:
            near = (site.hex, *filter(None, state.layout.map.neighbors[site.hex]))
            state.interrupt(Zoning(site.by, self.commercial_zoning, near))


@dataclass(frozen=True, slots=True)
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
        self.rules.establish(state, action)


@dataclass(frozen=True, slots=True)
class Headquarters(Step):
    """Among a turn's steps, pays the income. Under `anytime`, lets it be the turn's station."""

    name = "headquarters"
    handles = (PlaceHeadquarters,)
    rules: HeadquartersRules

    def begin(self, state: State) -> None:
        corporation, layout = state.operating, state.layout
        site = dict(SITES.get(state)).get(corporation.id)
        for name, index in layout.stations(corporation.id):
            if name == site:
                income = layout.tile(name).stops[index].revenue * self.rules.income_percent // 100
                paid = state.rules.money(income)
                state.say(RULE, f"{corporation.id} receives {paid} from its headquarters")
                state.pay(state.bank, corporation, income)

    def actions(self, state: State) -> Iterator[Action]:
        step, by = current_step(state), state.cursor.actor
        if isinstance(step, PlaceStations) and allowed(self.rules.objections(state, by)):
            places = (each for each in step.actions(state) if isinstance(each, PlaceStation))
            yield from self.rules.offers(by, ((each.hex, each.stop) for each in places))

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceHeadquarters)
        step = current_step(state)
        if not isinstance(step, PlaceStations):
            raise RuleError(RULE, "a headquarters is placed in a merger or as the turn's station")
        state.enforce(self.rules.objections(state, action.by, action.effect))
        step.apply(state, PlaceStation(action.by, action.hex, action.stop))
        self.rules.establish(state, action)


@dataclass(frozen=True, slots=True)
class LandGrant(Step):
    """Up to `left` more tiles on empty hexes, one by one, by the usual rules."""

    name = LAND_GRANT
    handles = (LayTile,)
    corporation: str
    left: int

    def waiting(self, state: State) -> str | None:
        return self.corporation if self.left and any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        return connected_lays(state, state.corporations[self.corporation], tiling.is_empty)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        fit = tiling.checked_fit(state, action)
        if not tiling.is_empty(state.layout.tile(action.hex).color):
            raise RuleError(RULE, "a land grant lays new tiles, and upgrades none")
        state.enforce(objections_to_lay(state, action, fit))
        self.finish(state)
        state.interrupt(replace(self, left=self.left - 1))
        tiling.build(state, action, fit)


@dataclass(frozen=True, slots=True)
class Zoning(Step):
    """Up to `left` upgrades, one to each of these hexes, whatever the phase and with no route."""

    name = ZONING
    handles = (LayTile,)
    corporation: str
    left: int
    hexes: tuple[str, ...]

    def waiting(self, state: State) -> str | None:
        return self.corporation if self.left and any(self.actions(state)) else None

    def _built(self, state: State) -> list[str]:
        return [name for name in self.hexes if state.layout.tile(name).track]

    def actions(self, state: State) -> Iterator[Action]:
        for name in self._built(state):
            for fit in tiling.candidates(state, self.corporation, name, any_phase=True):
                yield LayTile(self.corporation, name, fit.tile.name, fit.tile.rotation)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        if action.hex not in self._built(state):
            reason = "zoning upgrades different tiles, on the headquarters' hex or beside it"
            raise RuleError(RULE, f"{reason}: {', '.join(self._built(state))}")
        fit = tiling.checked_fit(state, action, any_phase=True)
        self.finish(state)
        others = tuple(name for name in self.hexes if name != action.hex)
        state.interrupt(Zoning(self.corporation, self.left - 1, others))
        tiling.build(state, action, fit)
