"""Where the probes in `probes/` sign up, under the rule keys that they try."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal, NamedTuple

from rules18xx.reports.witnesses.stage import Probe, Stage

Probes = Callable[[Stage], Iterator[Probe]]
Where = Literal["neutral", "titles_first", "titles_only"]


class Trying(NamedTuple):
    """`options` are those of the neutral game that the probes need.

    `where` they are played first: prices mean most on the titles' own markets, and their own
    companies and maps are nowhere else.
    """

    probes: Probes
    options: tuple[str, ...]
    where: Where


_BY_KEY: dict[str, list[Trying]] = defaultdict(list)


def tries(*keys: str, options: str = "", where: Where = "neutral") -> Callable[[Probes], Probes]:
    """Registers probes for these rules. `options` are parted by spaces."""

    def add(probes: Probes) -> Probes:
        for key in keys:
            _BY_KEY[key].append(Trying(probes, tuple(options.split()), where))
        return probes

    return add


@cache
def all_probes() -> dict[str, list[Trying]]:
    """By rule key, with those that need least of the neutral game first."""
    package = import_module("rules18xx.reports.witnesses.probes")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return {key: sorted(found, key=lambda t: len(t.options)) for key, found in _BY_KEY.items()}
