"""Bidding in the boxes, starting a major by its concession, and taking over minors."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import can_venture, share_gain
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import lots, trains
from rules18xx.engine.game.actions import Action, BuyPrivate, Choose, Par, Pass
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.shares import START_CREDIT
from rules18xx.engine.mechanics.companies.minor_acquisition import REPLACE, AcquireMinor
from rules18xx.engine.mechanics.opening.bid_boxes.bids import BidOnLot, leading
from rules18xx.engine.mechanics.operating.train_faces import Turning, TurnTrain
from rules18xx.engine.mechanics.powers.exchange_stations import RELEASE
from rules18xx.engine.mechanics.powers.purses import ShelterShare

# What a player will pay for the power of a private, beside its income.
_POWER = 25
_PREMIUM = 1.15
# A second minor is worth having only while this many trains are left before its own would rust.
_SAFE_LIFE = 8
# The shares that a player wants to be able to buy on top of the president's certificate.
_FIRST_SHARES = 1


def _free_cash(view: Outlook, player: str) -> int:
    pledged = sum(bid.price for bid in leading(view.state).values() if bid.by == player)
    return view.state.players[player].cash - pledged


def _worth(view: Outlook, player: str, lot: str) -> float:
    """The most that a player would bid, given what it has and what it leads on."""
    state = view.state
    own = [each.id for each in state.privates.values() if each.owner == player]
    own += (bid.lot for bid in leading(state).values() if bid.by == player)
    taste, card = view.taste(0.12, player, lot), view.next_card()
    if private := state.privates.get(lot):
        if not private.card.price:
            return (private.income * min(2, view.rounds_left()) + _POWER) * taste
        has_one = any(name in state.privates and state.privates[name].card.price for name in own)
        majors = sum(each.kind.shares > 1 for each in view.presided(player))
        return 0 if has_one or majors > 1 else private.card.price * _PREMIUM * taste
    minors = sum(each.kind.shares == 1 for each in view.presided(player))
    minors += sum(lots.is_minor(state, name) for name in own)
    if minors >= 2 or card is None or not card.rusts_on or view.rounds_left() < 3:
        return 0
    if minors and view.life(card.id) < _SAFE_LIFE:
        return 0
    return max(100, view.next_price()) * _PREMIUM * taste


@habit(BidOnLot, rank=66)
def bid_in_box(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the best bargain that it can afford. A minor needs a bid that will buy its train."""
    state, best, most = view.state, None, 0.0
    for bid in only(BidOnLot, actions):
        margin = _worth(view, bid.by, bid.lot) - bid.price
        is_funded = bid.lot in state.privates or bid.price >= view.next_price()
        appeal = margin + bid.price / 2
        if margin >= 0 and appeal > most and is_funded and can_venture(view, bid.by, bid.price):
            best, most = bid, appeal
    if best is None and not (leading(state) or view.running()):
        return next(iter(only(BidOnLot, actions)), None)
    return best


@habit(Par, rank=65)
def use_concession(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Starts a major once it can also buy the shares that will pay for a train."""
    state = view.state
    if all(START_CREDIT.ask(state, each, None) is None for each in state.corporations.values()):
        return None
    for par in sorted(only(Par, actions), key=lambda par: -par.price):
        company = state.corporations[par.corporation]
        if (credit := START_CREDIT.ask(state, company, None)) is not None:
            shares = max(
                company.kind.president_shares + _FIRST_SHARES, -(-view.next_price() // par.price)
            )
            if shares * par.price - credit <= _free_cash(view, par.by):
                return par
    return None


@habit(ShelterShare, rank=68)
def shelter_share(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the most promising share of a major that has run."""
    companies = view.state.corporations
    offers = [buy for buy in only(ShelterShare, actions) if companies[buy.corporation].turns]
    return max(offers, key=lambda b: share_gain(view, companies[b.corporation], b.by), default=None)


@habit(BuyPrivate, rank=159)
def take_private(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """A major takes its president's privates, where they are handed over for nothing."""
    state, offers = view.state, only(BuyPrivate, actions)
    if (
        not offers
        or current_step(state).name != "take_privates"
        or state.operating.kind.shares == 1
    ):
        return None
    owner = state.operating.president
    return next((buy for buy in offers if state.privates[buy.private].owner == owner), None)


@habit(TurnTrain, rank=149)
def turn_train(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """The other face runs further and lasts longer, so a company saves for it before all else."""
    state = view.state
    if turns := only(TurnTrain, actions):
        return turns[0]
    turnable = {move.old for move in open_moves(state) if isinstance(move, Turning)}
    if turnable.intersection(state.operating.trains if turnable else ()):
        return next(iter(only(Pass, actions)), None)
    return None


@habit(AcquireMinor, rank=155)
def acquire_minor(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes its president's minors, or one from a box, paying in shares where it can."""
    state, offers = view.state, only(AcquireMinor, actions)
    if not offers:
        return None
    buyer = state.operating
    has_room = len(trains.counted(state, buyer)) < trains.limit(state, buyer)
    is_rich = buyer.cash > view.next_price() and not has_room

    def is_wanted(offer: AcquireMinor) -> bool:
        minor = state.corporations[offer.corporation]
        if minor.id in lots.on_show(state):
            return is_rich and offer.choice == REPLACE
        return minor.president == buyer.president and (has_room or view.at_risk(minor))

    wanted = filter(is_wanted, offers)
    return max(wanted, key=lambda each: (each.percent, each.choice == REPLACE), default=None)


@habit(Choose, rank=895)
def release_station(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Of the two ways to move a station, releasing one is the useful one."""
    return next((each for each in only(Choose, actions) if each.choice == RELEASE), None)
