"""Finds what a player should never have to read: key names, placeholders, nested brackets."""

import re

from rules18xx.reports import sentences

_FAULTS = {
    "a part that has no sentence": r"⟦.*?⟧",
    "a key name": r"\b[a-z][a-z0-9]*(?:_[a-z0-9]+)+\b",
    "a placeholder": r"[{}]|\(s\)|\bNone\b(?! [a-z])|\bnull\b|\b(?:True|False)\b",
    "a nested bracket": r"\([^()]*\(|\[[^\[\]]*\[",
    "a gap where a value should be": r" [.,;:](?: |$)|\w\.\.(?!\.)|\(\)| -train|\.;",
}


def mark_unworded(monkeypatch):
    """Makes the last resort for a part with no sentence stand out, so that `fault` finds it."""
    monkeypatch.setattr(sentences, "unworded", lambda name, text: f"⟦{name}⟧.")


def fault(text):
    """The first fault in `text`, with the words around it; None if it reads plainly."""
    for what, pattern in _FAULTS.items():
        if found := re.search(pattern, text):
            around = text[max(found.start() - 60, 0) : found.end() + 40]
            return f"{what}, {found[0]!r}, in {around!r}"
    return None
