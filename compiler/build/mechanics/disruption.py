"""Builds the event that costs each company a route."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.disruption import LoseRoute

plain_effects(lose_route=LoseRoute)
