"""The supply of trains, and what the first of each type sets off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BANK, POOL, Action, BuyTrain, DiscardTrain
from rules18xx.engine.game.lending import Lending
from rules18xx.engine.game.powers import Event, fire, in_force
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment, TrainCard
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.words import a_train

EXCUSED = Note("turn", "excused", False)
"""Whether a train's last run has met this turn's duty to own one."""


class LastRun(NamedTuple):
    """The terms on which rusted trains run once more. Meanwhile they only run.

    With `counts_as_owned`, such a train counts when asking whether the owner has just one. With
    `kept_until_run`, it outlasts a turn in which it earns nothing. With `excuses_purchase`, it
    meets that turn's duty to own a train.
    """

    counts_as_owned: bool
    kept_until_run: bool
    excuses_purchase: bool


TRAIN_LIMIT = Query[Corporation, int]("train_limit")
DISCOUNTED = Query[Corporation, tuple[BuyTrain, ...]]("discounted_trains")
"""The purchases that privates offer to a company below face value."""
LAST_RUN = Query[Corporation, LastRun | None]("last_run")
COUNTED = Query[Corporation, tuple[str, ...]]("counted_trains")
"""The trains of a corporation that count towards its limit."""
DUTY = Query[Corporation, str]("train_duty")
"""When a corporation must own a train, as a value of `must_own_train`."""
BARRED = Query[Corporation, tuple[str, ...]]("barred_trains")
"""The types that a corporation may never buy, which a forced purchase leaves out of account."""
CAN_RAISE = Query[Corporation, int]("can_raise")
"""What a corporation that must buy a train can, and must, raise itself before it is helped."""
LENDER = Query[Corporation, Lending | None]("train_lender")
"""The loans that a corporation takes, by itself, for a train that it must buy from the bank."""
RUSTPROOF = Query[Corporation, bool]("rustproof")
BOUGHT = Note("turn", "bought_a_train", False)
LAST_PURCHASE = Note[BuyTrain | None]("turn", "last_train_purchase", None)
_SOLD = Note[tuple[str, ...]]("game", "trains_sold", ())


class TrainDuty(Protocol):
    """When the operating corporation must buy a train, and what help it then has."""

    def is_owed(self, state: State) -> bool:
        """Whether the corporation on turn ought to buy a train, whatever can be paid."""

    def forced(self, state: State) -> bool:
        """Whether it must buy one now."""

    def short(self, state: State) -> int:
        """What it and its president together lack of the cheapest train."""

    def prices(self, state: State, train: str) -> list[int]:
        """The ends of the range in which it is helped to buy from another corporation."""

    def objections_to_purchase(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        """Why a forced purchase cannot be paid for."""

    def top_up(self, state: State, buy: BuyTrain) -> None:
        """Makes up whatever the treasury lacks."""

    def after_purchase(self, state: State) -> None: ...

    def after_step(self, state: State) -> None: ...


def has_any(state: State) -> bool:
    """Whether the bank or the pool has a train left."""
    return bool(state.pool_trains) or next_train(state) is not None


def is_sold_out(state: State, train: str) -> bool:
    """Whether the last of this type has left the bank."""
    return state.depot[state.rules.trains[train].pile] == 0


def next_train(state: State) -> str | None:
    """The type on top of the unsold trains."""
    for name, left in state.depot.items():
        if left != 0:
            return name
    return None


def for_sale(state: State) -> list[tuple[TrainCard, str]]:
    """Each type that the bank or the pool offers at face value, with which of the two it is.

    Of a card with two faces, either may be bought.
    """
    top, cards = next_train(state), state.rules.trains
    offers = []
    for card in cards.values():
        pile, early = card.pile, card.available_from_phase
        if pile == top or (early and state.depot[pile] != 0 and Moment(phase=early).reached(state)):
            offers.append((card, BANK))
    if not state.rules.pool_trains_turn:
        return offers + [(cards[name], POOL) for name in dict.fromkeys(state.pool_trains)]
    for name in dict.fromkeys(cards[name].pile for name in state.pool_trains):
        offers += [(card, POOL) for card in cards.values() if card.pile == name]
    return offers


def is_car(state: State, train: str) -> bool:
    """Whether this type has no route of its own, and only adds to a train's."""
    return bool(state.rules.running.trains[train].car)


def cheapest(state: State) -> int:
    """The lowest price that the bank or the pool asks, which must have a train for sale."""
    return min(card.price for card, _ in for_sale(state) if not is_car(state, card.id))


def limit(state: State, corporation: Corporation) -> int:
    """The most trains that a corporation may own."""
    return TRAIN_LIMIT.ask(state, corporation, state.phase.train_limit[corporation.kind.name])


def ordinary(state: State, corporation: Corporation) -> tuple[str, ...]:
    """Its trains but for those outside the limit, which are never sold and meet no duty."""
    cards = state.rules.trains
    return tuple([train for train in corporation.trains if not cards[train].outside_limit])


def counted(state: State, corporation: Corporation) -> tuple[str, ...]:
    return COUNTED.ask(state, corporation, ordinary(state, corporation))


def without(trains: tuple[str, ...], train: str) -> tuple[str, ...]:
    """The same trains less one of this type."""
    at = trains.index(train)
    return trains[:at] + trains[at + 1 :]


def retire_rusted(state: State, corporation: Corporation, earners: tuple[str, ...]) -> None:
    """After a corporation's runs, takes away the trains that were kept for their last."""
    terms = LAST_RUN.ask(state, corporation, None)
    if terms is None:
        return
    gone = rusted = Counter(corporation.rusted)
    if terms.kept_until_run:
        gone = rusted & Counter(earners)
    EXCUSED.set(state, terms.excuses_purchase)
    corporation.rusted = tuple((rusted - gone).elements())
    state.scrapped += tuple(gone.elements())
    tell_of_rust(state, corporation, gone.elements())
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


def announce(state: State, train: str) -> None:
    """All that follows from a new train leaving the bank, by purchase or by export."""
    introduce(state, train)
    if "train_sold" not in state.rules.triggers and "train_sold" not in state.rules.hooks:
        return
    card, sold = state.rules.trains[state.rules.trains[train].pile], _SOLD.get(state)
    left, number = state.depot[card.id], sold.count(card.id) + 1
    # A reserve train is sold ahead of the others, and is not numbered among them.
    if left is None or (card.count or 0) - card.reserve - left >= number:
        _SOLD.set(state, (*sold, card.id))
        fire(state, Event("train_sold", train=card.id, copy=number))
    if left == 0:
        fire(state, Event("train_sold", train=card.id, copy="last"))


def introduce(state: State, train: str) -> None:
    """If this is the first of its type: changes the phase, rusts trains and enforces limits.

    A card's other face that starts no phase in its own name counts as the first face too.
    """
    if train in state.trains_seen:
        return
    first_face = state.rules.trains[train].same_card_as
    if first_face and not any(train in phase.starts_on for phase in state.rules.phases.values()):
        introduce(state, first_face)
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
    steps_left = state.cursor.round.stages[state.cursor.stage][state.cursor.step + 1 :]
    if not any(isinstance(step, DiscardTrains) for step in steps_left):
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))


def tell_of_rust(state: State, corporation: Corporation, gone: Iterable[str]) -> None:
    """Fires `train_rusts` for each train that a company loses to age."""
    for train in gone:
        fire(state, Event("train_rusts", corporation.id, train=train))


def _rust(state: State, old: str, new: str) -> None:
    count = 0
    if state.rules.pool_trains_rust:
        count = state.pool_trains.count(old)
        state.pool_trains = tuple(train for train in state.pool_trains if train != old)
    for corporation in state.corporations.values():
        owned = corporation.trains.count(old)
        if owned and RUSTPROOF.ask(state, corporation, False):
            continue
        if owned and LAST_RUN.ask(state, corporation, None):
            state.say("corporations", f"{corporation.id} keeps its {old}-trains for a last run")
            corporation.rusted += (old,) * owned
        else:
            count += owned
            tell_of_rust(state, corporation, (old,) * owned)
        corporation.trains = tuple(train for train in corporation.trains if train != old)
    state.scrapped += (old,) * count
    if count:
        state.say("trains", f"The first {new}-train rusts the {old}-trains ({count})")


def objections_to_face_value(
    state: State, buyer: Corporation, buy: BuyTrain
) -> Iterator[RuleError]:
    """Why the bank or the pool does not sell this train at this price."""
    offered = [card.id for card, source in for_sale(state) if source == buy.source]
    if buy.train not in offered:
        raise RuleError("trains", f"the {buy.source} does not offer {a_train(buy.train)} now")
    card = state.rules.trains[buy.train]
    if buy.trade_in is not None and buy.trade_in not in card.trade_in.keys() & buyer.trains:
        raise RuleError("trains", f"{buyer.id} cannot trade {a_train(buy.trade_in)} for it")
    if buy.private is not None:
        if all(offer.private != buy.private for offer in DISCOUNTED.ask(state, buyer, ())):
            raise RuleError("privates", f"{buy.private} offers {buyer.id} no train now")
        if buy not in DISCOUNTED.ask(state, buyer, ()):
            reason = f"{buy.private} offers no such {buy.train}-train at that price"
            yield RuleError("train_discount", reason)
    elif buy.price != (price := card.cost(buy.trade_in)):
        yield RuleError("trains", f"the {buy.train}-train costs {state.rules.money(price)}")


def purchase(
    state: State, buyer: Corporation, buy: BuyTrain, trade_in_to_pool: bool = True
) -> None:
    """Carries out a purchase that has been checked, with all that it sets off."""
    seller = state.corporations.get(buy.source)
    terms = state.rules.money(buy.price) + (f" and {a_train(buy.trade_in)}" if buy.trade_in else "")
    source = buy.source if seller else f"the {buy.source}"
    state.say("trains", f"{buyer.id} buys {a_train(buy.train)} from {source} for {terms}")
    state.pay(buyer, seller or state.bank, buy.price)
    if seller:
        seller.trains = without(seller.trains, buy.train)
    elif buy.source == POOL:
        cards = state.rules.trains
        face = next(t for t in state.pool_trains if cards[t].pile == cards[buy.train].pile)
        face = face if state.rules.pool_trains_turn else buy.train
        state.pool_trains = without(state.pool_trains, face)
    else:
        draw(state, buy.train)
    if buy.trade_in is not None:
        buyer.trains = without(buyer.trains, buy.trade_in)
        give_up(state, buy.trade_in, trade_in_to_pool)
    buyer.trains += (buy.train,)
    for held in in_force(state, "trains_step") if buy.private and not seller else ():
        if held.bearer == buy.private and isinstance(buy, held.power.effect.handles):
            held.power.effect.use(state, held, buy)
    BOUGHT.set(state, True)
    LAST_PURCHASE.set(state, buy)
    fire(state, Event("train_bought", buyer.id, train=buy.train, other=buy.source))
    (announce if buy.source == BANK else introduce)(state, buy.train)
    fire(state, Event("purchase_settled"))


def _surplus(state: State, corporation: Corporation) -> tuple[str, ...]:
    """The trains among which it must discard one."""
    if not (corporation.trains or corporation.rusted):
        return ()
    cards, owned = state.rules.trains, counted(state, corporation)
    over = owned if len(owned) > limit(state, corporation) else ()
    groups = [cards[train].outside_limit for train in corporation.trains]
    if not any(groups):
        return over
    pairs = zip(corporation.trains, groups, strict=True)
    return (*(train for train, group in pairs if group and groups.count(group) > 1), *over)


@frozen
class DiscardTrains(Step):
    """Each corporation over the train limit gives up trains of its choice, in any order."""

    name = "discard"
    handles = (DiscardTrain,)
    within_turn = True
    to_pool: bool = True

    def waiting(self, state: State) -> str | None:
        for corporation in state.corporations.values():
            if _surplus(state, corporation):
                return corporation.id
        return None

    def takes(self, state: State, action: Action) -> bool:
        corporation = state.corporations.get(action.by)
        is_due = corporation is not None and bool(_surplus(state, corporation))
        return is_due and isinstance(action, DiscardTrain)

    def actions(self, state: State) -> Iterator[Action]:
        corporation = state.corporations[state.to_act or ""]
        for train in dict.fromkeys(_surplus(state, corporation)):
            yield DiscardTrain(corporation.id, train)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("phases", f"{state.to_act} is over the train limit and must discard")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, DiscardTrain)
        corporation = state.corporations[action.by]
        if action.train not in corporation.trains + corporation.rusted:
            raise RuleError("trains", f"{action.by} has no {action.train}-train")
        if action.train not in _surplus(state, corporation):
            raise RuleError("phases", f"it is not the {action.train}-train that is over a limit")
        if is_current := action.train in corporation.trains:
            corporation.trains = without(corporation.trains, action.train)
        else:
            corporation.rusted = without(corporation.rusted, action.train)
        is_outside = state.rules.trains[action.train].outside_limit
        give_up(state, action.train, self.to_pool and is_current and not is_outside)
        most = "one of its sort" if is_outside else limit(state, corporation)
        state.say("phases", f"{action.by} discards {a_train(action.train)}: the limit is {most}")
        fire(state, Event("train_discarded", action.by, train=action.train))
