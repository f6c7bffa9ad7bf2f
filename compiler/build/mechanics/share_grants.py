"""Builds the effects that hand out shares, or take them out of the game."""

from rules18xx.compiler.build.powers import warn_unless_told_of_corporation
from rules18xx.compiler.build.registry import borne_by, effect, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers import share_grants

plain_effects(
    "privates", give_share=share_grants.GiveShare, give_presidency=share_grants.GivePresidency
)


@effect("exchange_for_share")
def exchange_for_share(do: Terms) -> Effect:
    if (do.above.value("uses") or 1) > 1:
        do.above.warn("a private is exchanged only once, since that closes it", "uses")
    return borne_by(do, "privates").into(share_grants.ExchangeForShare)


@effect("retire_pool_share")
def retire_pool_share(do: Terms) -> Effect:
    warn_unless_told_of_corporation(do)
    return do.into(share_grants.RetirePoolShare)
