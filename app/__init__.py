"""Define, compare and test the rules of 18xx railway games.

The names in `__all__` are the public interface. All else, sub-packages included, is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules18xx.compiler.load import load
    from rules18xx.compiler.problems import InputError, Problem
    from rules18xx.compiler.ruleset.ruleset import Ruleset
    from rules18xx.operations.brief import brief
    from rules18xx.operations.check import CheckResult, check
    from rules18xx.operations.compare import compare
    from rules18xx.operations.maps import MapResult, make_map
    from rules18xx.operations.new import NewResult, new
    from rules18xx.operations.options import options
    from rules18xx.operations.order import OrderResult, order
    from rules18xx.operations.playtest import playtest
    from rules18xx.operations.replay import ReplayResult, replay
    from rules18xx.operations.routes import RoutesResult, routes
    from rules18xx.operations.scenario_results import ScenariosResult
    from rules18xx.operations.scenarios import run_scenarios
    from rules18xx.operations.sheet import sheet
    from rules18xx.operations.site import SiteResult, site
    from rules18xx.operations.titles import TitleList, titles
    from rules18xx.reports.compare.brief import Brief
    from rules18xx.reports.compare.comparison import Comparison
    from rules18xx.reports.options.compatibility import Compatibility
    from rules18xx.reports.playtests.results import PlaytestResult
    from rules18xx.reports.sheet.sheet import Sheet
    from rules18xx.web.server import serve

__all__ = [
    "Brief",
    "CheckResult",
    "Comparison",
    "Compatibility",
    "InputError",
    "MapResult",
    "NewResult",
    "OrderResult",
    "PlaytestResult",
    "Problem",
    "ReplayResult",
    "RoutesResult",
    "Ruleset",
    "ScenariosResult",
    "Sheet",
    "SiteResult",
    "TitleList",
    "brief",
    "check",
    "compare",
    "load",
    "make_map",
    "new",
    "options",
    "order",
    "playtest",
    "replay",
    "routes",
    "run_scenarios",
    "serve",
    "sheet",
    "site",
    "titles",
]

# Each name is imported on first use, so that a command pays only for what it needs.
_MODULES = {
    "compiler.problems": ("InputError", "Problem"),
    "compiler.load": ("load",),
    "compiler.ruleset.ruleset": ("Ruleset",),
    "operations.brief": ("brief",),
    "operations.check": ("CheckResult", "check"),
    "operations.compare": ("compare",),
    "operations.maps": ("MapResult", "make_map"),
    "operations.new": ("NewResult", "new"),
    "operations.options": ("options",),
    "operations.order": ("OrderResult", "order"),
    "operations.playtest": ("playtest",),
    "operations.replay": ("ReplayResult", "replay"),
    "operations.routes": ("RoutesResult", "routes"),
    "operations.scenario_results": ("ScenariosResult",),
    "operations.scenarios": ("run_scenarios",),
    "operations.sheet": ("sheet",),
    "operations.site": ("SiteResult", "site"),
    "operations.titles": ("TitleList", "titles"),
    "reports.compare.brief": ("Brief",),
    "reports.compare.comparison": ("Comparison",),
    "reports.options.compatibility": ("Compatibility",),
    "reports.playtests.results": ("PlaytestResult",),
    "reports.sheet.sheet": ("Sheet",),
    "web.server": ("serve",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
