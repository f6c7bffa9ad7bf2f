"""Builds the power to choose a home."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.homes import AnyHome

plain_effects(any_home=AnyHome)
