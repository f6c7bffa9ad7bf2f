"""What stays the same throughout a game: names, colours, the printed map and the rules in words."""

from itertools import cycle
from typing import NamedTuple

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.state import State
from rules18xx.reports.drawing.table_map import TableMap
from rules18xx.reports.sentences import describe_entry, describe_rule

# Each is dark enough for white lettering. A company is always named as well.
_LIVERIES = (
    *("#b3261e", "#0b5cad", "#1b6e3a", "#6b2fa0", "#a3530b", "#00695c", "#a31567"),
    *("#3a3f47", "#5d6b00", "#283593", "#6d4c41", "#00708a"),
)
_LONGEST_REASON = 400


class Reason(NamedTuple):
    """A rule's question and this ruleset's answer, which is empty if it is a long table."""

    key: str
    question: str
    answer: str


class Scenery:
    def __init__(self, ruleset: Ruleset, state: State) -> None:
        self.ruleset, self._money = ruleset, state.rules.money
        self.liveries = dict(zip(state.rules.corporations, cycle(_LIVERIES)))
        self.map = TableMap(state.layout, self.liveries)
        self._reasons: dict[str, Reason] = {}
        self._cards: dict[tuple[str, str], str] = {}

    def money(self, amount: int) -> str:
        """A debt has its sign before the currency's."""
        return "\N{MINUS SIGN}" * (amount < 0) + self._money(abs(amount))

    def name(self, collection: str, id_: str) -> str:
        """What one of the `corporations` or `privates` is called."""
        return str(self.ruleset.get(collection, {}).get(id_, {}).get("name") or id_)

    def card(self, collection: str, id_: str) -> str:
        """What is printed on a private, a train or a charter, in sentences."""
        entries = self.ruleset.get(collection, {})
        if id_ in entries and (collection, id_) not in self._cards:
            form = form_of(vocabulary()[collection].schema, entries) or {}
            self._cards[collection, id_] = describe_entry(form, id_, entries[id_])
        return self._cards.get((collection, id_), "")

    def reason(self, key: str) -> Reason | None:
        """The rule that a refusal or a line of the log names, unless every title has it."""
        if key not in self._reasons and key in vocabulary() and key in self.ruleset.rules:
            answer = describe_rule(self.ruleset.rules[key])
            brief = answer if len(answer) <= _LONGEST_REASON else ""
            self._reasons[key] = Reason(key, vocabulary()[key].question, brief)
        return self._reasons.get(key)
