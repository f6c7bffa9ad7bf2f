"""Trains that are turned over, attached to another, or paid a dividend of their own."""

from collections.abc import Iterator

from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import BANK, Action, BuyTrain, Dividend, Pass, RunRoutes
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.dividend import PARTIAL
from rules18xx.engine.mechanics.operating.train_faces import Turning, TurnTrain
from rules18xx.engine.routes.check import ENDS
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, unchecked
from rules18xx.replaying.pieces import Trains
from rules18xx.replaying.readers.stored_runs import pays_apart
from rules18xx.replaying.site import Site


def _turns(rules: GameRules) -> bool:
    return any(isinstance(part, Turning) for part in rules.parts)


def _is_turned(site: Site, state: State, logged: Logged) -> bool:
    return logged.fields.get("exchange") == logged.fields.get("train")


unchecked(ENDS, game=_turns, when=lambda _, action: isinstance(action, RunRoutes))
unchecked("train_trading", game=_turns, when=lambda state, _: state.phase.number < 2)


def _charge_as_logged(site: Site, state: State, logged: Logged, due: int) -> None:
    """The site takes the logged price, so the difference is settled first."""
    price, money = logged.number("price"), state.rules.money
    if price != due and 0 <= price <= state.operating.cash:
        site.warn(logged, "trains", f"turning the train costs {money(due)}, not {money(price)}")
        state.pay(state.operating, state.bank, price - due)


@reads("buy_train", TurnTrain, game=_turns, when=_is_turned)
def turn(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    memory, train = site.memory(Trains), site.id(logged, "train")
    action = TurnTrain(site.actor(state, logged), memory.name(train))
    for move in open_moves(state):
        if isinstance(move, Turning) and move.takes(state, action):
            _charge_as_logged(site, state, logged, move.cost(state))
    yield action
    memory.faces[train] = site.respelt(logged.text("variant"), "train")


@reads("buy_train", BuyTrain, game=_turns, step="leadoff_train")
def leadoff(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The log names the first card of the pile, whichever is really next."""
    by = site.actor(state, logged)
    pile = trains.next_train(state) or ""
    number = (state.rules.trains[pile].count or 0) - (state.depot[pile] or 0)
    site.memory(Trains).move(f"{pile}-{number}", by)
    yield BuyTrain(by, pile, logged.number("price"), BANK)


@site_waits("trains", game=_turns)
def another_company_has_a_train(state: State) -> bool:
    """It waits for a trade even in the phases that allow none."""
    buyer = state.operating
    can_buy = buyer.cash > 0 and len(trains.counted(state, buyer)) < trains.limit(state, buyer)
    others = (each for each in state.corporations.values() if each.trains and each is not buyer)
    return can_buy and any(trains.ordinary(state, each) for each in others)


def _names_a_train(site: Site, state: State, logged: Logged) -> bool:
    company = state.corporations.get(state.cursor.actor)
    has_car = company and any(state.rules.running.trains[train].car for train in company.trains)
    return bool(has_car) and logged.text("choice").isdecimal()


@reads("choose", Pass, step="station", when=_names_a_train)
def attach_car_after_a_skip(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site has skipped the station step, having missed a space that was freed."""
    yield Pass(site.actor(state, logged))


@reads("choose", step="routes", when=_names_a_train)
def attach_car(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The routes that follow show which train has the car."""
    return iter(())


class _Separate:
    """The choice for the trains with a dividend of their own, which is logged first."""

    def __init__(self, site: Site) -> None:
        self.kind: str | None = None


@reads("choose", game=pays_apart, step="dividend")
def choose_separately(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.memory(_Separate).kind = logged.text("choice")
    return iter(())


@reads("dividend", Dividend, game=pays_apart)
def dividend(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    memory, kind = site.memory(_Separate), site.id(logged, "kind")
    separate, memory.kind = memory.kind, None
    yield Dividend(site.actor(state, logged), PARTIAL if kind == "half" else kind, separate)
