"""Arranges a game from the `given` of a scenario. What it leaves out is as at set-up."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.companies import close
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.play import set_up
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rules import GameRules, Phase
from rules18xx.engine.game.state import State
from rules18xx.engine.game.trains import RUSTPROOF, counted, is_car, limit, without
from rules18xx.engine.mechanics.opening.removals import Removal
from rules18xx.engine.scenario.board import lay_out
from rules18xx.engine.scenario.companies import arrange_corporation
from rules18xx.engine.scenario.faults import Data, ScenarioError, named


def arrange(rules: GameRules, given: Data) -> State:
    """The table as described, before any round has been opened. It keeps a log."""
    players, corporations = given.get("players", {}), given.get("corporations", {})
    rules = _with_invented(rules, corporations)
    if "layout" in given and rules.map_maker:
        rules = replace(rules, map_maker=None)
    try:
        state = _set_up(rules, given)
    except RuleError as error:
        raise ScenarioError(("given", "players"), error.reason) from None
    state.phase = _phase(state, given, [])
    corporations = _less_closed(state, corporations)
    given = {**given, "corporations": corporations}
    held: dict[str, dict[str, int]] = {id_: {} for id_ in state.corporations}
    for name, player in players.items():
        state.players[name].cash = player.get("cash", rules.starting_cash)
        for id_, percent in player.get("shares", {}).items():
            at = ("given", "players", name, "shares", id_)
            named(held, id_, "corporation", *at)[name] = percent
    for id_ in corporations:
        named(state.corporations, id_, "corporation in this game", "given", "corporations", id_)
    for id_ in dict.fromkeys([*corporations, *(id_ for id_ in held if held[id_])]):
        arrange_corporation(state, state.corporations[id_], corporations.get(id_, {}), held[id_])
    _hand_out_privates(state, given)
    _stock_trains(state, given)
    fire(state, Event("phase_given"))
    lay_out(state, given)
    priority = given.get("priority", state.priority)
    state.priority = named(state.players, priority, "player", "given", "priority").id
    GIVEN.ask(state, given, None)
    accounts = (*state.players.values(), *state.corporations.values())
    state.bank.cash = given.get("bank", rules.bank - sum(account.cash for account in accounts))
    state.log = []
    return state


def _set_up(rules: GameRules, given: Data) -> State:
    """The seed's removals pass over the privates and corporations that the scenario names."""
    players, corporations = given.get("players", {}), given.get("corporations", {})
    names, seed = list(players) or None, given.get("seed", 0)
    state = set_up(rules, names, seed, log=True)
    owners = (*players.values(), *corporations.values())
    privates = {id_ for owner in owners for id_ in owner.get("privates", ())}
    companies = {*corporations, *(id_ for p in players.values() for id_ in p.get("shares", {}))}
    draws = {}
    for part in (part for part in rules.mechanics if isinstance(part, Removal)):
        wanted = companies if part.corporations else privates
        drawn = state.shuffled(part.draw, part.corporations or part.privates)
        if not wanted.isdisjoint(part.left_out(drawn)):
            kept, rest = [n for n in drawn if n in wanted], [n for n in drawn if n not in wanted]
            draws[part.draw] = kept + rest if part.keeps else rest + kept
    return set_up(rules, names, seed, draws=draws, log=True) if draws else state


def _less_closed(state: State, corporations: Data) -> Data:
    """Takes those that are given as closed out of the game, and returns the others."""
    for id_, written in corporations.items():
        if written.get("closed"):
            at = ("given", "corporations", id_)
            if len(written) > 1:
                raise ScenarioError(at, f"{id_} is closed, so nothing else can be said of it")
            close(state, named(state.corporations, id_, "corporation in this game", *at), "given")
    return {id_: written for id_, written in corporations.items() if "closed" not in written}


def _with_invented(rules: GameRules, corporations: Data) -> GameRules:
    """Adds plain corporations, each modelled on the one of its kind with most stations."""
    by_stations = sorted(rules.corporations.values(), key=lambda c: len(c.stations))
    models, charters = {c.kind.name: c for c in by_stations}, dict(rules.corporations)
    for name, written in corporations.items():
        if "invented" not in written:
            continue
        at = ("given", "corporations", name, "invented")
        if name in rules.corporations:
            raise ScenarioError(at, f"the title has a corporation {name} of its own")
        model = named(models, written["invented"], "kind of corporation", *at)
        number = len(charters) + 1
        charters[name] = replace(model, id=name, number=number, home=None, powers=())
    return replace(rules, corporations=charters)


def _hand_out_privates(state: State, given: Data) -> None:
    for group in ("players", "corporations"):
        for owner, written in given.get(group, {}).items():
            for index, id_ in enumerate(written.get("privates", ())):
                at = ("given", group, owner, "privates", index)
                private = named(state.privates, id_, "private at this player count", *at)
                if private.owner is not None:
                    raise ScenarioError(at, f"{id_} already belongs to {private.owner}")
                private.owner = owner


def _stock_trains(state: State, given: Data) -> None:
    """Takes from the bank the trains in play, and every type before the newest seen."""
    cards = state.rules.trains
    state.pool_trains = tuple(given.get("pool_trains", ()))
    places = [(("given", "pool_trains"), state.pool_trains)] + [
        (("given", "corporations", c.id, "trains"), c.trains) for c in state.corporations.values()
    ]
    in_play = [named(cards, name, "train", *at).id for at, names in places for name in names]
    state.phase = _phase(state, given, in_play)
    for name in in_play:
        if cards[name].is_never_sold and name in state.scrapped:
            state.scrapped = without(state.scrapped, name)
    in_play = [name for name in in_play if not cards[name].is_never_sold]
    seen = [*(name for name in in_play if not is_car(state, name)), *state.phase.starts_on[:1]]
    newest = max(map(list(cards).index, seen), default=-1)
    state.trains_seen = frozenset(list(cards)[: newest + 1])
    proof = {c.id for c in state.corporations.values() if RUSTPROOF.ask(state, c, False)}
    for at, names in places:
        for name in () if proof.intersection(at[2:3]) else names:
            if rusts := state.trains_seen.intersection(cards[name].rusts_on):
                raise ScenarioError(at, f"the first {min(rusts)}-train rusted the {name}-trains")
    piles = [cards[name].pile for name in in_play]
    for company in state.corporations.values():
        # The trains that a company starts with were never the bank's.
        for name in (Counter(company.charter.trains) & Counter(company.trains)).elements():
            if cards[name].pile in piles:
                piles.remove(cards[name].pile)
    top = [card.pile for card in cards.values()][newest] if seen else None
    # A type that a phase puts on sale does not wait for an endless pile to run out.
    is_released = top is not None and cards[top].available_from_phase is not None
    for pile, count in state.depot.items():
        if count is not None and piles.count(pile) > count:
            message = f"there are only {count} {pile}-trains"
            raise ScenarioError(("given", "corporations"), message)
        if pile == top:
            state.depot[pile] = count and max(0, count - max(1, piles.count(pile)))
        elif pile in state.trains_seen and (count is not None or not is_released):
            state.depot[pile] = 0
        elif count:
            state.depot[pile] = count - piles.count(pile)
    for pile, count in given.get("bank_trains", {}).items():
        named(state.depot, pile, "pile of trains", "given", "bank_trains", pile)
        state.depot[pile] = count
    old = {card.id for card in cards.values() if state.trains_seen.intersection(card.obsolete_on)}
    for corporation in state.corporations.values():
        corporation.rusted = tuple(train for train in corporation.trains if train in old)
        corporation.trains = tuple(train for train in corporation.trains if train not in old)
        if len(counted(state, corporation)) > (most := limit(state, corporation)):
            message = f"{corporation.id} may own {most} trains in phase {state.phase.id}"
            raise ScenarioError(("given", "corporations", corporation.id, "trains"), message)


def _phase(state: State, given: Data, in_play: list[str]) -> Phase:
    """The phase given, or else the one that the trains in play have brought about."""
    phases = state.rules.phases
    begun = [state.phase, *(p for p in phases.values() if set(p.starts_on) & set(in_play))][-1]
    phase = named(phases, given.get("phase", begun.id), "phase", "given", "phase")
    if phase.number < begun.number:
        raise ScenarioError(("given", "phase"), f"the trains in play have begun phase {begun.id}")
    return phase
