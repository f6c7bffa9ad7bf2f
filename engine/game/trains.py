"""The supply of trains, and what the first of each type sets off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BANK, POOL, Action, DiscardTrain
from rules18xx.engine.game.powers import Event, abilities, fire
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment, TrainCard
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.mechanics.powers.standing import ExtraTrains, LastRun

EXCUSED = Note("turn", "excused", False)
"""Whether a train's last run has met this turn's duty to own one."""


def next_train(state: State) -> str | None:
    """The type on top of the unsold trains."""
    for name, left in state.depot.items():
        if left != 0:
            return name
    return None


def for_sale(state: State) -> list[tuple[TrainCard, str]]:
    """Each type that the bank or the pool offers at face value, with which of the two it is."""
    top, cards = next_train(state), state.rules.trains
    offers = []
    for card in cards.values():
        pile, early = card.pile, card.available_from_phase
        if pile == top or (early and state.depot[pile] != 0 and Moment(phase=early).reached(state)):
            offers.append((card, BANK))
    return offers + [(cards[name], POOL) for name in dict.fromkeys(state.pool_trains)]


def limit(state: State, corporation: Corporation) -> int:
    """The most trains that a corporation may own."""
    most = state.phase.train_limit[corporation.charter.kind]
    for ability in abilities(state, ExtraTrains, corporation.id):
        most += ability.trains
    return most


def without(trains: tuple[str, ...], train: str) -> tuple[str, ...]:
    """The same trains less one of this type."""
    at = trains.index(train)
    return trains[:at] + trains[at + 1 :]


def retire_rusted(state: State, corporation: Corporation, earners: tuple[str, ...]) -> None:
    """After a corporation's runs, takes away the trains that were kept for their last."""
    terms = abilities(state, LastRun, corporation.id)
    gone = rusted = Counter(corporation.rusted)
    if any(each.kept_until_run for each in terms):
        gone = rusted & Counter(earners)
    EXCUSED.set(state, any(each.excuses_purchase for each in terms))
    corporation.rusted = tuple((rusted - gone).elements())
    state.scrapped += tuple(gone.elements())
    if gone:
        state.say("corporations", f"The rusted trains of {corporation.id} leave the game")


def give_up(state: State, train: str, to_pool: bool) -> None:
    """Puts a train that a corporation has parted with in the pool, or out of the game."""
    if to_pool:
        state.pool_trains += (train,)
    else:
        state.scrapped += (train,)


def draw(state: State, train: str) -> None:
    """Takes a new train from the supply. Call `introduce` once it has reached its place."""
    pile = state.rules.trains[train].pile
    left = state.depot[pile]
    if left is not None:
        state.depot[pile] = left - 1


def introduce(state: State, train: str) -> None:
    """If this is the first of its type: changes the phase, rusts trains and enforces limits."""
    if train in state.trains_seen:
        return
    state.trains_seen |= {train}
    for phase in state.rules.phases.values():
        if train in phase.starts_on and phase.number > state.phase.number:
            state.phase = phase
            state.say("phases", f"Phase {phase.id} begins with the first {train}-train")
            fire(state, Event("phase_starts", train=train))
    for card in state.rules.trains.values():
        if train in card.rusts_on:
            _rust(state, card.id, train)
    fire(state, Event("first_train", train=train))
    state.interrupt(DiscardTrains())


def _rust(state: State, old: str, new: str) -> None:
    count = 0
    if state.rules.pool_trains_rust:
        count = state.pool_trains.count(old)
        state.pool_trains = tuple(train for train in state.pool_trains if train != old)
    for corporation in state.corporations.values():
        owned = corporation.trains.count(old)
        if owned and abilities(state, LastRun, corporation.id):
            state.say("corporations", f"{corporation.id} keeps its {old}-trains for a last run")
            corporation.rusted += (old,) * owned
        else:
            count += owned
        corporation.trains = tuple(train for train in corporation.trains if train != old)
    state.scrapped += (old,) * count
    if count:
        state.say("trains", f"The first {new}-train rusts the {old}-trains ({count})")


def _is_over_limit(state: State, corporation: Corporation) -> bool:
    return bool(corporation.trains) and len(corporation.trains) > limit(state, corporation)


@frozen
class DiscardTrains(Step):
    """Each corporation over the train limit gives up trains of its choice, in any order."""

    name = "discard"
    handles = (DiscardTrain,)
    within_turn = True
    to_pool: bool = True

    def waiting(self, state: State) -> str | None:
        for corporation in state.corporations.values():
            if _is_over_limit(state, corporation):
                return corporation.id
        return None

    def takes(self, state: State, action: Action) -> bool:
        corporation = state.corporations.get(action.by)
        is_due = corporation is not None and _is_over_limit(state, corporation)
        return is_due and isinstance(action, DiscardTrain)

    def actions(self, state: State) -> Iterator[Action]:
        corporation = state.corporations[state.to_act or ""]
        for train in dict.fromkeys(corporation.trains):
            yield DiscardTrain(corporation.id, train)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("phases", f"{state.to_act} is over the train limit and must discard")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, DiscardTrain)
        corporation = state.corporations[action.by]
        if action.train not in corporation.trains:
            raise RuleError("trains", f"{action.by} has no {action.train}-train")
        corporation.trains = without(corporation.trains, action.train)
        give_up(state, action.train, self.to_pool)
        most = limit(state, corporation)
        state.say("phases", f"{action.by} discards a {action.train}-train: the limit is {most}")
