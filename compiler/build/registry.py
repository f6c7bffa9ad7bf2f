"""Where the builders in `mechanics/` sign up. Every module there is found and imported."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Generic, NamedTuple, TypeVar

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect, Power
from rules18xx.engine.game.rounds import Step, Turns

T = TypeVar("T")
Places = tuple[tuple[str, str], ...]
StepBuilder = Callable[[Terms], Step | None]

IN_OPENING: Places = (("once", "steps"),)
IN_PLAYER_TURN: Places = (("players", "steps"),)
IN_OPERATING_TURN: Places = (("operating", "steps"),)


class Registry(Generic[T]):
    """Things of one sort, by name. Calling it with a name gives a decorator that adds one."""

    def __init__(self) -> None:
        self._entries: dict[str, T] = {}

    def __call__(self, name: str) -> Callable[[T], T]:
        def add(entry: T) -> T:
            assert name not in self._entries, f"{name} is registered twice"
            self._entries[name] = entry
            return entry

        return add

    def all(self) -> dict[str, T]:
        """In order of name, so that nothing depends on which module was imported first."""
        import_mechanics()
        return dict(sorted(self._entries.items()))


class StepKind(NamedTuple):
    build: StepBuilder
    places: Places
    runs: str | None
    follows: Callable[[Terms], str | None] | None
    after: tuple[str, ...]


steps = Registry[StepKind]()

turns = Registry[Callable[[Terms], Turns]]()
"""`@turns("players")`: who acts in a round, by the value of its `turns`."""

effect = Registry[Callable[[Terms], Effect | None]]()
"""`@effect("give_share")`: the builder is given the view of a power's `do`. None drops it."""

absorbs = Registry[Callable[[Terms], Iterable[object]]]()
"""`@absorbs("failed")`: the parts of a `nationalisation` of those, given the rule's view."""

title_powers = Registry[Callable[[Terms], Iterable[Power]]]()
"""`@title_powers("train_export")`: the powers that a rule key stands for, in any game."""
mechanic = Registry[Callable[[Terms], Iterable[object]]]()
"""`@mechanic("loans")`: the moves, and the parts with hooks, that a rule key stands for."""
growth = Registry[Callable[[Terms], Iterable[object]]]()
"""`@growth("five_to_ten")`: the parts of a `conversion` that `grows` so, given the rule's view."""
merger = Registry[Callable[[Terms], Iterable[object]]]()
"""`@merger("same_size")`: the parts of `mergers` `between` those, given the rule's view."""


def step(
    name: str,
    places: Places = (),
    runs: str | None = None,
    follows: Callable[[Terms], str | None] | None = None,
    after: tuple[str, ...] = (),
) -> Callable[[StepBuilder], StepBuilder]:
    """Registers the builder of a step that rounds may list. It gives None to leave the step out.

    `places` are the (turns, list) of a round in which it may stand; none for anywhere. A title
    that has the rule named by `runs` must list the step. Where no round lists it, it comes in an
    operating turn after the step that `follows` names, if that names one. Any turn that lists
    some of the steps in `after`, but not this one, has it after the last of them.
    """

    def add(build: StepBuilder) -> StepBuilder:
        steps(name)(StepKind(build, places, runs, follows, after))
        return build

    return add


def plain_effects(*bearers: str, **kinds: type[Effect]) -> None:
    """Registers effects whose fields in a ruleset are their constructors' arguments.

    `bearers` are as for `borne_by`; with none, anything may have them.
    """

    def builder(strategy: type[Effect]) -> Callable[[Terms], Effect]:
        return lambda do: borne_by(do, *bearers).into(strategy)

    for kind, strategy in kinds.items():
        effect(kind)(builder(strategy))


def borne_by(do: Terms, *bearers: str) -> Terms:
    """The view of an effect that acts only when written under one of these keys, as `privates`."""
    if bearers and do.path[0] not in bearers:
        kind, keys = do.value("kind"), " or ".join(f'"{key}"' for key in bearers)
        message = f'{kind} has no effect under "{do.path[0]}", since it needs an owner'
        do.warn(message, "kind", f"make it a power of one of the {keys}")
    return do


@cache
def import_mechanics() -> None:
    """Makes every builder known, and with them every action of the engine."""
    package = import_module("rules18xx.compiler.build.mechanics")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
