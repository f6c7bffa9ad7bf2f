"""Builds the payment for mail."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.mail import Mail


@mechanic("mail")
def mail(terms: Terms) -> Iterator[object]:
    if not terms.says("mail", "none"):
        yield Mail(terms.number("mail", home_city=None))
