"""Obsolete trains: outside the limit and not for sale, they run once more and then leave."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.trains import COUNTED, tell_of_rust


@frozen
class Obsolescence:
    """An obsolete train waits among its owner's `rusted` ones until the next dividend step ends."""

    @on("first_train")
    def age(self, state: State, event: Event) -> None:
        for card in state.rules.trains.values():
            if card.obsolete_on and event.train in card.rusts_on:
                for company in state.corporations.values():
                    _scrap(state, company, {card.id})
            elif event.train in card.obsolete_on:
                _make_obsolete(state, card.id, event.train or "")

    @on("step_ends")
    def retire(self, state: State, event: Event) -> None:
        company = state.corporations.get(state.cursor.actor)
        if event.other == "dividend" and company and company.rusted:
            cards = state.rules.trains.values()
            _scrap(state, company, {card.id for card in cards if card.obsolete_on})


@frozen
class ObsoleteTrainsCount:
    """Obsolete trains count towards the limit, and leave the game if discarded."""

    @COUNTED.answered
    def count(self, state: State, company: Corporation, usual: tuple[str, ...]) -> tuple[str, ...]:
        return usual + tuple(t for t in company.rusted if state.rules.trains[t].obsolete_on)


def _make_obsolete(state: State, old: str, new: str) -> None:
    state.scrapped += (old,) * state.pool_trains.count(old)
    state.pool_trains = tuple(train for train in state.pool_trains if train != old)
    for company in state.corporations.values():
        if owned := company.trains.count(old):
            company.trains = tuple(train for train in company.trains if train != old)
            company.rusted += (old,) * owned
            state.say("trains", f"The first {new}-train makes {company.id}'s {old}-trains obsolete")


def _scrap(state: State, company: Corporation, types: set[str]) -> None:
    if gone := tuple(train for train in company.rusted if train in types):
        company.rusted = tuple(train for train in company.rusted if train not in types)
        state.scrapped += gone
        tell_of_rust(state, company, gone)
        state.say("trains", f"The obsolete trains of {company.id} leave the game")
