"""Builds the powers that ease a company's own tile lays."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.assisted_lays import AssistLay, JoinHexes

plain_effects("privates", assist_lay=AssistLay, join_hexes=JoinHexes)
