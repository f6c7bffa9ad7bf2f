"""Define, compare and test the rules of 18xx railway games.

The names in `__all__` are the public interface. All else, sub-packages included, is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules18xx.compiler.problems import InputError, Problem
    from rules18xx.compiler.resolve import load
    from rules18xx.compiler.ruleset import Ruleset
    from rules18xx.operations.check import CheckResult, check
    from rules18xx.operations.compare import compare
    from rules18xx.operations.order import OrderResult, order
    from rules18xx.operations.routes import RoutesResult, routes
    from rules18xx.reports.comparison import Comparison

__all__ = [
    "CheckResult",
    "Comparison",
    "InputError",
    "OrderResult",
    "Problem",
    "RoutesResult",
    "Ruleset",
    "check",
    "compare",
    "load",
    "order",
    "routes",
]

# Each name is imported on first use, so that a command pays only for what it needs.
_MODULES = {
    "compiler.problems": ("InputError", "Problem"),
    "compiler.resolve": ("load",),
    "compiler.ruleset": ("Ruleset",),
    "operations.check": ("CheckResult", "check"),
    "operations.compare": ("compare",),
    "operations.order": ("OrderResult", "order"),
    "operations.routes": ("RoutesResult", "routes"),
    "reports.comparison": ("Comparison",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
