"""Builds the power to put a marker on a hex."""

from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.hex_markers import HexMarker


@effect("hex_marker")
def hex_marker(do: Terms) -> Effect:
    amounts = tuple((do.value("amounts") or {}).items())
    if not (amounts or do.has("amount")):
        do.mistake('a marker needs an "amount" or "amounts"')
    return borne_by(do, "privates").into(
        HexMarker,
        hexes=tuple(dict.fromkeys((*do.names("hexes"), *dict(amounts)))),
        amounts=amounts,
        others=do.number("others", same="same") if do.has("others") else 0,
        placing=do.word("placing", "new", "moves", "in_place"),
    )
