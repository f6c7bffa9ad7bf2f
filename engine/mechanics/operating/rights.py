"""Rights that a company buys once and keeps: to a route bonus, or to run to a place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, stations
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Condition, Event, Held, count_use, on
from rules18xx.engine.game.reach import PLACES, reached
from rules18xx.engine.game.runs import RUN
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.game.windows import STEP_WINDOWS
from rules18xx.engine.routes.model import Bonus, RoutePlaces, Run
from rules18xx.engine.track.tiles import BLANK

RULE = "rights"
HOLDERS = Note[tuple[tuple[str, str], ...]]("game", "rights", ())
"""Each right that has been handed out, with the company that has it."""
_STEPS = {"tile": STEP_WINDOWS["track_step"], "station": STEP_WINDOWS["station_step"]}


@frozen
class BuyRight(Action):
    """Buys one of the title's rights, giving up a lay of the `private` if one is named."""

    name = "buy_right"
    right: str
    private: str | None = None


@frozen
class Right:
    """The fields are those of a right in the schema. `supply` is None without a limit."""

    price: int
    instead_of: Literal["nothing", "tile", "station"]
    supply: int | None = None
    companies: tuple[str, ...] = ()
    private: str | None = None
    royalty: int = 0
    or_lay_of: str | None = None
    track_to: str | None = None
    opens: str | None = None
    bonus: Bonus | None = None


def _held(state: State, company: str) -> list[str]:
    return [name for name, holder in HOLDERS.get(state) if holder == company]


def _spare_lay(state: State, purchase: BuyRight) -> Held | None:
    """A power for the track step that the named private still has in this round."""
    private = state.privates.get(purchase.private or "")
    if private and private.owner == purchase.by and current_step(state).name in _STEPS["tile"]:
        for power in private.powers:
            unconditional = Held(replace(power, condition=Condition()), private)
            if "track_step" in power.when and unconditional.is_ready(state):
                return Held(power, private)
    return None


def _grant(state: State, name: str, company: str) -> None:
    HOLDERS.set(state, (*HOLDERS.get(state), (name, company)))


@frozen
class Rights(Move[BuyRight]):
    """Sells the rights, and gives their holders what they are due."""

    handles = (BuyRight,)
    steps = (
        *("track", "track_and_station", "station", "borrow_train", "routes", "interest"),
        *("dividend", "trains", "last_call"),
    )
    rights: Mapping[str, Right]

    def candidates(self, state: State) -> Iterator[BuyRight]:
        for name, right in self.rights.items():
            for private in dict.fromkeys((None, right.or_lay_of)):
                yield BuyRight(state.cursor.actor, name, private)

    def holds_turn(self, state: State) -> bool:
        """Only a right that takes the place of a station is waited for."""
        return current_step(state).name in _STEPS["station"] and any(
            allowed(self.objections(state, BuyRight(state.cursor.actor, name)))
            for name, right in self.rights.items()
            if right.instead_of == "station"
        )

    def objections(self, state: State, action: BuyRight) -> Iterator[RuleError]:
        by, name = action.by, action.right
        if name not in self.rights:
            raise RuleError(RULE, f"there is no right {name}; try {', '.join(self.rights)}")
        right = self.rights[name]
        if by not in (right.companies or [by]):
            yield RuleError(RULE, f"the {name} right is not for {by}")
        if name in _held(state, by):
            yield RuleError(RULE, f"{by} already has the {name} right")
        if sum(each == name for each, _ in HOLDERS.get(state)) == right.supply:
            yield RuleError(RULE, f"no {name} right is left")
        private = state.privates.get(right.private or "")
        if private and private.owner not in state.corporations:
            yield RuleError(RULE, f"the {name} right is not sold until a company has {private.id}")
        if action.private is None:
            yield from self._objections_to_moment(state, name, right)
        elif action.private != right.or_lay_of or _spare_lay(state, action) is None:
            yield RuleError(RULE, f"{by} has no lay of {action.private} to give for this right")
        yield from state.objections_to_cost(state.operating, right.price)
        if right.track_to and right.track_to not in reached(state, by).entries:
            yield RuleError(RULE, f"{by} has no track to {right.track_to}")

    def _objections_to_moment(self, state: State, name: str, right: Right) -> Iterator[RuleError]:
        if right.instead_of == "nothing":
            return
        is_tile = right.instead_of == "tile"
        is_left = allowance.may_cover(state, BLANK) if is_tile else not stations.PLACED.get(state)
        if not is_left or current_step(state).name not in _STEPS[right.instead_of]:
            yield RuleError(RULE, f"the {name} right takes the place of a {right.instead_of}")

    def perform(self, state: State, action: BuyRight) -> None:
        right, buyer = self.rights[action.right], state.operating
        private = state.privates.get(right.private or "")
        royalty = min(right.royalty, right.price) if private else 0
        if private and private.owner:
            state.pay(buyer, state.account(private.owner), royalty)
        state.pay(buyer, state.bank, right.price - royalty)
        _grant(state, action.right, buyer.id)
        if lay := _spare_lay(state, action):
            count_use(state, lay)
        elif right.instead_of == "tile":
            allowance.LAID.set(state, (*allowance.LAID.get(state), BLANK))
        elif right.instead_of == "station":
            stations.PLACED.set(state, stations.PLACED.get(state) + 1)
        price = state.rules.money(right.price)
        state.say(RULE, f"{buyer.id} buys the {action.right} right for {price}")

    @on("sold_to_corporation")
    def come_with_private(self, state: State, event: Event) -> None:
        for name, right in self.rights.items():
            if right.private == event.private and (by := event.corporation):
                _grant(state, name, by)
                state.say(RULE, f"{by} gains the {name} right with {event.private}")

    @on("absorbed")
    def pass_on(self, state: State, event: Event) -> None:
        """A second right of one name goes back on sale."""
        heirs = {event.corporation: event.other}
        passed = ((name, heirs.get(holder) or holder) for name, holder in HOLDERS.get(state))
        HOLDERS.set(state, tuple(dict.fromkeys(passed)))

    @RUN.answered
    def add_bonuses(self, state: State, company: Corporation, run: Run) -> Run:
        bonuses = filter(None, (self.rights[name].bonus for name in _held(state, company.id)))
        return replace(run, bonuses=(*run.bonuses, *bonuses))

    @PLACES.answered
    def close_places(self, state: State, company: str, places: RoutePlaces) -> RoutePlaces:
        held = _held(state, company)
        shut = [each.opens for name, each in self.rights.items() if each.opens and name not in held]
        return replace(places, closed=places.closed.union(shut)) if shut else places

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        return facts | {"rights": sorted(_held(state, company.id))}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        """A company that is given a private has its right."""
        for name, right in self.rights.items():
            private = state.privates.get(right.private or "")
            if private and private.owner in state.corporations:
                _grant(state, name, private.owner or "")
