"""Operating order: who runs next, and why."""

from rules18xx.engine.order.policy import Group, OrderPolicy, Place
from rules18xx.engine.order.ranking import RANKINGS, TIE_BREAKS
from rules18xx.engine.order.round import Company, MissingFactError, Move, Round

__all__ = [
    "RANKINGS",
    "TIE_BREAKS",
    "Company",
    "Group",
    "MissingFactError",
    "Move",
    "OrderPolicy",
    "Place",
    "Round",
]
