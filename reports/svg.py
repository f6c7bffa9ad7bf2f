"""What the drawings share."""

from html import escape

from rules18xx.compiler.problems import printable


def escaped(text: str) -> str:
    """Users' text as it may stand in an element or an attribute."""
    return escape(printable(text))
