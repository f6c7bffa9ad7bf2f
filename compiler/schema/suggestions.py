"""Which key was meant by one that does not exist: by spelling, by meaning or by its words."""

import difflib
import re
from collections.abc import Collection

from rules18xx.compiler.problems import suggest
from rules18xx.compiler.schema.vocabulary import Term, vocabulary
from rules18xx.compiler.text.nodes import fold

# What people call a key before they know its name.
_ALSO_CALLED = {
    "extends": "based_on parent base inherits inherit inherits_from variant_of",
    "price": "cost face_value",
    "count": "quantity qty number copies",
    "stations": "tokens",
    "corporations": "companies majors",
    "bank_size": "bank",
    "phases": "train_limit train_limits operating_rounds",
    "market": "stock_market par_values par_prices",
}
# Words of the hobby, each with the word that our keys have for it.
_OUR_WORD = {
    "half": "partial",
    "dividend": "payout",
    "money": "cash",
    "capital": "cash",
    "cert": "certificate",
    "station": "token",
    "director": "president",
    "diesel": "train",
}
_IDLE_WORDS = {"the", "and", "for", "may", "can", "how", "are", "not", "its", "rule", "when"}
_SLIP = 0.8
"""A key this like another is a slip of the pen, whatever its words mean."""


def suggest_key(key: str, known: Collection[str], otherwise: str | None = None) -> str | None:
    """A "did you mean" for a key that is not among `known`."""
    return suggest(_also_called(key, known) or key, known, otherwise)


def suggest_rule(key: str, otherwise: str | None = None, also: Collection[str] = ()) -> str | None:
    """A "did you mean" among the rule keys, and the keys that may `also` stand beside them."""
    key, known = fold(key)[:100], [*vocabulary(), *also]
    slips = difflib.get_close_matches(key, known, n=1, cutoff=_SLIP)
    meant = _also_called(key, known) or next(iter(slips), None) or _by_words(key)
    return suggest(meant or key, known, otherwise)


def _also_called(key: str, known: Collection[str]) -> str | None:
    return next((k for k in known if fold(key) in _ALSO_CALLED.get(k, "").split()), None)


def _by_words(key: str) -> str | None:
    """The rule whose key and question have most of these words, if one has over half of them."""
    asked = [{word, _OUR_WORD.get(word, word)} for word in _words(key)]

    def likeness(term: Term) -> tuple[int, float, int]:
        named = _words(term.key)
        said = named | _words(term.question)
        share = sum(bool(word & named) for word in asked) / max(1, len(named))
        return sum(bool(word & said) for word in asked), share, term.weight

    best = max(vocabulary().values(), key=likeness)
    return best.key if 2 * likeness(best)[0] > len(asked) else None


def _words(text: str) -> set[str]:
    stems = (re.sub("(?<=...)(ing|s)$", "", word) for word in re.findall("[a-z]{3,}", text.lower()))
    return set(stems) - _IDLE_WORDS
