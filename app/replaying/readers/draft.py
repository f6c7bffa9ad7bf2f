"""The draft of privates."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.opening.draft import BLANK, TABLE, Draft, Pick
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import draws_at_set_up, reads
from rules18xx.replaying.site import Site


def _hidden(rules: GameRules) -> Draft | None:
    return next((p for p in rules.parts if isinstance(p, Draft) and p.hand is not None), None)


class Deck:
    """The site's deck, top first. Its blanks have names, which matter to its shuffles."""

    def __init__(self, site: Site) -> None:
        draft = _hidden(site.rules)
        self.blanks = [f"Pass ({n + 1})" for n in range(draft.blanks if draft else 0)]
        self.cards = site.generator.shuffle([*site.rules.privates, *self.blanks]) if draft else []

    def ours(self, cards: list[str]) -> list[str]:
        return [BLANK if card in self.blanks else card for card in cards]


@draws_at_set_up(order=20, game=lambda rules: _hidden(rules) is not None)
def shuffle_deck(site: Site) -> None:
    deck = site.memory(Deck)
    site.draws["draft"] = deck.ours(deck.cards)


@reads("bid", Pick, Pass, step="draft")
def pick(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The logged price is not always what is paid. The card taken is shuffled with its hand."""
    by, card, deck = site.actor(state, logged), site.id(logged, "company"), site.memory(Deck)
    if draft := _hidden(site.rules):
        cards = [each for each in deck.cards if each in state.privates or each in deck.blanks]
        hand = cards[: draft.hand]
        if card not in hand:
            raise logged.error("bad-action", "this card is not in the hand that the seed deals")
        rest = [each for each in site.generator.shuffle(hand) if each != card]
        deck.cards = cards[len(hand) :] + rest
        site.draws[f"draft {TABLE.get(state).turn}"] = deck.ours(rest)
    yield Pass(by) if card in deck.blanks else Pick(by, card)
