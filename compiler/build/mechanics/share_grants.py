"""Builds the effects that hand out shares, or take them out of the game."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers import share_grants

plain_effects(
    exchange_for_share=share_grants.ExchangeForShare,
    give_share=share_grants.GiveShare,
    give_presidency=share_grants.GivePresidency,
    retire_pool_share=share_grants.RetirePoolShare,
)
