"""Seeded random play with near misses, and what every game must conserve."""

import random
from collections import Counter
from dataclasses import fields, replace

from tables import start

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import exchange_stations, holdings
from rules18xx.engine.game.actions import BuyTrain, Dividend, SellShares
from rules18xx.engine.game.companies import STARTING_TRAINS
from rules18xx.engine.game.destinations import STATIONED
from rules18xx.engine.game.facts import account
from rules18xx.engine.game.growth import MOST_STATIONS
from rules18xx.engine.game.play import apply, legal_actions
from rules18xx.engine.mechanics.companies.national_merger import NationalMerger
from rules18xx.engine.mechanics.opening.bid_boxes.bids import BidOnLot
from rules18xx.engine.mechanics.opening.tied_minors import GiveCompany
from rules18xx.engine.mechanics.powers.exchange_stations import ExchangeStations
from rules18xx.engine.mechanics.powers.purses import PURSES
from rules18xx.engine.mechanics.powers.station_grants import GiveStations
from rules18xx.engine.mechanics.stock.shorts import Shorting

MOST_ACTIONS = 20_000
_LONG = 200


def choose(state, rng, thrifty):
    """Each type of action is equally likely. Thrifty players avoid ruin, and so see late phases."""
    actions = legal_actions(state)
    assert actions, f"stuck in {state.cursor.label}"
    if thrifty and rng.random() < 0.95:
        actions = [action for action in actions if not wasteful(state, action)] or actions
    name = rng.choice(sorted({action.name for action in actions}))
    return rng.choice([action for action in actions if action.name == name])


def wasteful(state, action):
    if isinstance(action, Dividend):
        return (action.kind == "payout") != (state.corporations[action.by].cash > 700)
    if isinstance(action, BuyTrain):
        return action.source in state.corporations
    if isinstance(action, BidOnLot):
        private = state.privates.get(action.lot)
        return action.price > (private.card.price if private else 100)
    return isinstance(action, SellShares)


def check_conserved(state):
    rules, corporations = state.rules, state.corporations.values()
    holders = [*state.players.values(), *corporations]
    purses = sum(PURSES.get(state).values())
    assert state.bank.cash + purses + sum(holder.cash for holder in holders) == rules.bank
    # A player may be overdrawn only while play waits for that to be put right.
    solvent = corporations if state.interrupts else holders
    assert all(holder.cash >= 0 for holder in solvent)
    out = Counter(
        rules.trains[train].pile
        for train in [
            *state.pool_trains,
            *state.scrapped,
            *(t for c in corporations for t in c.trains + c.rusted),
        ]
    )
    out.subtract(STARTING_TRAINS.get(state))
    for name, left in state.depot.items():
        assert left is None or (left >= 0 and left + out[name] == rules.trains[name].count)
    laid = Counter(tile.name for tile in state.layout.laid.values())
    for name, left in state.layout.supply.items():
        assert left is None or (left >= 0 and left + laid[name] == rules.layout.supply[name])
    effects = [power.effect for card in rules.privates.values() for power in card.powers]
    extras = sum(isinstance(e, GiveCompany) or getattr(e, "piece", "") == "extra" for e in effects)
    extras += sum(len(p.station_costs) for p in rules.mechanics if isinstance(p, NationalMerger))
    held_back = next((p.counts for p in rules.mechanics if isinstance(p, ExchangeStations)), {})
    # A power may give stations again and again, and a buyer keeps those of what it buys.
    powers = [*rules.events, *(p for c in rules.corporations.values() for p in c.powers)]
    is_open_ended = any(isinstance(e, GiveStations) for e in effects + [p.effect for p in powers])
    is_open_ended |= any(getattr(p, "name", "") == "acquisitions" for p in rules.sequence.parts())
    for each in corporations:
        parts = holdings.holders(each).values()
        assert sum(parts) == each.kind.shares and each.unsold >= 0
        assert min(parts) >= 0 or any(isinstance(part, Shorting) for part in rules.mechanics)
        for holder, halves in each.halves.items():
            whole = holdings.count(each, holder) - halves
            assert halves > 0 and whole % 2 == 0
            assert whole >= each.kind.president_shares * (holder == each.president)
        assert each.president is None or each.held[each.president] == max(each.held.values())
        placed = len(state.layout.stations(each.id))
        gained = placed + len(each.stations) - len(each.charter.stations)
        gained += exchange_stations.held(state, each) - held_back.get(each.id, 0)
        gained -= each.id in STATIONED.get(state)
        # A corporation formed by a merger has no home, and may inherit a station.
        is_exempt = state.interrupts or each.id in state.layout.neutral
        most = MOST_STATIONS.ask(state, each, None)
        room = extras + (each.charter.home is None) if most is None else most - 1
        room = gained if is_open_ended and most is None else room
        # A company that is being taken over has handed over its stations.
        assert is_exempt or 0 <= gained <= room or account(state).get("for_sale") == each.id
    for (name, index), owners in state.layout.tokens.items():
        overfill = sum(getattr(effect, "overfills", False) for effect in effects)
        overfill += state.layout.added.count((name, index))
        assert len(owners) <= state.layout.tile(name).stops[index].slots + overfill


def garbled(action, earlier, rng):
    """A near miss: an earlier action again, or this one with one field changed."""
    field = rng.choice(fields(action)).name
    value = getattr(action, field)
    if rng.random() < 0.3 or not isinstance(value, int | str):
        return replace(rng.choice(earlier), by=action.by)
    if isinstance(value, int):
        return replace(action, **{field: value + rng.choice([-1000, -10, -1, 1, 10, 1000])})
    words = [v for v in rng.choice(earlier).to_data().values() if isinstance(v, str)]
    return replace(action, **{field: rng.choice([*words, "nonsense"])})


def is_ruined(state):
    """Every company that operated has closed, and nobody can pay for another. No rule ends that."""
    if state.cycle < _LONG:
        return False
    companies, least = state.corporations.values(), min(state.rules.market.pars)
    is_idle = not any(c.floated for c in companies) and not state.privates
    is_poor = all(player.cash < 2 * least for player in state.players.values())
    has_closed = len(companies) < len(state.rules.corporations)
    return is_idle and is_poor and has_closed


def play_out(spec, players, seed, thrifty):
    state, rng, played, refusals = start(spec, players, seed=seed), random.Random(seed), [], 0
    while state.end is None and not is_ruined(state):
        assert len(played) < MOST_ACTIONS
        action = choose(state, rng, thrifty)
        played.append(action)
        if rng.random() < 0.2:
            trial = state.copy()
            try:
                apply(trial, garbled(action, played, rng))
            except RuleError as error:
                assert error.rule and trial == state
                refusals += 1
            else:
                check_conserved(trial)
        apply(state, action)
        check_conserved(state)
    assert refusals or len(played) < 50
    return state, played
