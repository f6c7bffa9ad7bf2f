"""Privates that bring a presidency, or are exchanged for a share."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Exchange
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.powers.share_grants import (
    ExchangeForShare,
    GivePresidency,
    GiveShare,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import draws_at_set_up, reads, unchecked
from rules18xx.replaying.pieces import Certificates, corporation_of
from rules18xx.replaying.site import Site


def _draws_a_presidency(rules: GameRules) -> bool:
    effects = (power.effect for private in rules.privates.values() for power in private.powers)
    return any(isinstance(each, GivePresidency) and not each.corporation for each in effects)


@draws_at_set_up(order=50, game=_draws_a_presidency)
def pick_presidency(site: Site) -> None:
    corporations = list(site.rules.corporations)
    drawn = site.generator.pick(corporations)
    # The first par names the corporation drawn, even in a log that has lost its seed.
    named = (site.id(each, "corporation") for each in site.export.actions if each.kind == "par")
    site.draws["presidency"] = [next(named, drawn)]


def _drawn_shares(rules: GameRules) -> list[tuple[str, ...]]:
    effects = (power.effect for private in rules.privates.values() for power in private.powers)
    return [each.among for each in effects if isinstance(each, GiveShare) and each.among]


@draws_at_set_up(order=50, game=lambda rules: bool(_drawn_shares(rules)))
def pick_share(site: Site) -> None:
    site.draws["private_share"] = [site.generator.pick(_drawn_shares(site.rules)[0])]


def _is_a_free_choice(state: State, action: Action) -> bool:
    """Whether a player exchanges a private that is good for more than one corporation."""
    if not (isinstance(action, Exchange) and action.by in state.players):
        return False
    effects = (power.effect for power in state.private(action.private).powers)
    return any(isinstance(each, ExchangeForShare) and each.station_on for each in effects)


unchecked("privates", when=_is_a_free_choice)


@reads("buy_shares", Exchange, entity="company")
def exchange(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, private = site.actor(state, logged), site.id(logged, "entity")
    for certificate in site.ids(logged, "shares"):
        corporation = corporation_of(state, certificate)
        source = site.memory(Certificates).take(corporation, certificate)
        yield Exchange(by, private, corporation.id, source)
