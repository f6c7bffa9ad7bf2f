"""Builds the private companies."""

from rules18xx.compiler.build.powers import build_powers
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Condition, Power
from rules18xx.engine.game.rules import PrivateCard
from rules18xx.engine.mechanics.powers.choices import Choice
from rules18xx.engine.mechanics.powers.events import Close

_CLOSE = "privates_close"


def build_privates(terms: Terms) -> dict[str, PrivateCard]:
    """Those that are in a game of this many players."""
    privates, used = {}, private_ids(terms)
    for name, private in terms.entries("privates").items():
        card = PrivateCard(
            id=name,
            price=private.number("price"),
            income=private.number("income"),
            powers=(*build_powers(private.at("powers")), *_closing(terms)),
            opening_price=private.value("opening_price"),
            counts=not private.has("counts") or private.flag("counts"),
        )
        if name in used:
            privates[name] = card
    order = list(privates)
    for name, private in terms.entries("privates").items():
        if (before := private.value("sold_after")) == name:
            private.warn(f"{name} cannot come after itself", "sold_after")
        elif before in order and name in order:
            if order.index(name) == order.index(before) + 1:
                private.warn(f"{name} is listed straight after {before} already", "sold_after")
            order.remove(name)
            order.insert(order.index(before) + 1, name)
    return {name: privates[name] for name in order}


def _closing(terms: Terms) -> tuple[Power, ...]:
    """The powers that every private has where no phase closes them all."""
    if terms.says(_CLOSE, "on_use"):
        return (Power(_CLOSE, frozenset({"used_up"}), Close()),)
    if terms.says(_CLOSE, "owner_choice"):
        return (
            Power(_CLOSE, frozenset({"own_turn"}), Choice(("close",))),
            Power(_CLOSE, frozenset({"chosen"}), Close(), Condition(chosen="close")),
        )
    return ()


def private_ids(terms: Terms) -> list[str]:
    """Those that are not left out, by the number of players or by name."""
    left_out = terms.names("privates_left_out")
    return [
        name
        for name, private in terms.entries("privates").items()
        if private.number("min_players") <= terms.players and name not in left_out
    ]
