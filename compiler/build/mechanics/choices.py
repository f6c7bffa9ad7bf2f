"""Builds the choice that a private's owner makes."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.choices import Choice

plain_effects("privates", choose=Choice)
