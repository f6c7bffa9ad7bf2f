"""Buying rights."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.rights import BuyRight, Right, Rights
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.site import Site


def _rights(rules: GameRules) -> dict[str, Right]:
    return next((dict(part.rights) for part in rules.mechanics if isinstance(part, Rights)), {})


def _named(site: Site, state: State, logged: Logged) -> list[str]:
    """The site words it as "Buy Bridge Token", which is our `bridge` or `bridge-north`."""
    words = str(logged.fields.get("description") or logged.fields.get("choice")).casefold().split()
    by = site.actor(state, logged)
    return [
        name
        for name, right in _rights(site.rules).items()
        if name.casefold().partition("-")[0] in words and by in (right.companies or [by])
    ]


def _is_a_right(site: Site, state: State, logged: Logged) -> bool:
    return bool(_named(site, state, logged))


@reads("special_buy", BuyRight, when=_is_a_right)
@reads("choose_ability", BuyRight, when=_is_a_right)
@reads("choose", BuyRight, when=_is_a_right)
def buy_right(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name = _named(site, state, logged)[0]
    private = site.private(logged) if _rights(site.rules)[name].or_lay_of else None
    yield BuyRight(site.actor(state, logged), name, private)
