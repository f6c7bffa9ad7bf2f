"""Builds the sole right to start a corporation."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.start_rights import RightToStart

plain_effects(right_to_start=RightToStart)
