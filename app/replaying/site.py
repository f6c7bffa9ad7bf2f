"""One game as 18xx.games holds it: its names, its draws, and the parts that read its log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from rules18xx.compiler.problems import quoted
from rules18xx.compiler.ruleset.id_case import names_in_game
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action
from rules18xx.engine.game.flow import HELD_OPEN, current_step
from rules18xx.engine.game.powers import Held
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.powers.tile_lays import FreeStation, PowerLay
from rules18xx.replaying.export import Export, Logged
from rules18xx.replaying.generator import Generator
from rules18xx.replaying.parts import ExtraPass, Part, Reader, SkippedStep, Wait, all_parts

T = TypeVar("T")
P = TypeVar("P", bound=Part)


def seat_names(export: Export, rules: GameRules) -> dict[str, str]:
    """Each player's name by id; seat numbers where the names would be mistaken for something."""
    names, taken = set(export.players.values()), {"", BANK, POOL, IPO, *rules.corporations}
    if len(names) == len(export.players) and names.isdisjoint(taken):
        return dict(export.players)
    return {id_: f"Player {seat}" for seat, id_ in enumerate(export.players, 1)}


@frozen
class _Waiting:
    """Holds a step open wherever the site does."""

    waits: tuple[Wait, ...]

    @HELD_OPEN.answered
    def hold(self, state: State, step: Step, usual: bool) -> bool:
        name = step.name
        for each in self.waits:
            if each.step == name and each.applies(state):
                return True
        return usual


class Site:
    """Remembers what the log leaves unsaid, so give it each action once, in order.

    `draws` holds the outcomes of the engine's named draws. For a draw made in play, a reader adds
    the outcome before it yields the action that leads to it. `last_actor` made the latest move,
    and `upcoming` is the logged action after it. A `variant` has other rules than those played.
    """

    def __init__(self, export: Export, rules: GameRules, variant: bool = False) -> None:
        self.export, self.rules, self.variant = export, rules, variant
        self.names = seat_names(export, rules)
        self._spelling = names_in_game(rules, self.names.values())
        self.respelt = self._spelling.respelt
        self.generator = Generator(export.seed)
        self.draws: dict[str, Sequence[str]] = {}
        self.last_actor = ""
        self.warnings: list[tuple[int, RuleError]] = []
        self.waived: dict[int, frozenset[str]] = {}
        self.upcoming: Logged | None = None
        self._memory: dict[object, Any] = {}
        self._following = {before.id: after for before, after in pairwise(export.actions)}
        parts = all_parts()
        for adaptation in [] if export.saved else self._in_game(parts.adaptations):
            self.rules = adaptation.adapt(self.rules)
        self._readers: dict[str, list[Reader]] = {}
        for reader in sorted(self._in_game(parts.readers), key=lambda each: -each.conditions):
            self._readers.setdefault(reader.kind, []).append(reader)
        self._chat = list(export.chat) if "message" in self._readers else []
        self._extra_passes = sorted(self._in_game(parts.extra_passes), key=lambda each: each.warns)
        self._skips: dict[tuple[str, bool], list[SkippedStep]] = {}
        for skip in self._in_game(parts.skipped_steps):
            self._skips.setdefault((skip.step, skip.surely), []).append(skip)
        self._unchecked = self._in_game(parts.unchecked)
        self._waiting = _Waiting(() if export.saved else tuple(self._in_game(parts.waits)))
        if self._waiting.waits:
            self.rules = replace(self.rules, mechanics=(*self.rules.mechanics, self._waiting))
        draws = [] if export.saved else self._in_game(parts.draws)
        for each in sorted(draws, key=lambda each: each.order):
            each.draw(self)

    def _in_game(self, parts: Iterable[P]) -> list[P]:
        holds = cache(lambda game: game(self.rules))
        return [part for part in parts if part.game is None or holds(part.game)]

    def memory(self, kind: Callable[["Site"], T]) -> T:
        """This game's one instance of a class in which readers keep what they must remember."""
        if kind not in self._memory:
            self._memory[kind] = kind(self)
        kept: T = self._memory[kind]
        return kept

    def id(self, logged: Logged, key: str) -> str:
        """A field that names something, spelt as the game spells it."""
        return self._spelling.name(logged.text(key), key)

    def ids(self, logged: Logged, key: str) -> list[str]:
        names: list[str] = self.respelt(logged.texts(key), key)
        return names

    def private(self, logged: Logged) -> str | None:
        """The private that the site shows as acting, if one is."""
        return self.id(logged, "entity") if logged.entity_type == "company" else None

    def actor(self, state: State, logged: Logged) -> str:
        """Who acts, for the engine: a private's action is its owner's."""
        sort = logged.entity_type
        if sort == "player":
            player = logged.text("entity")
            return self.names.get(player, player)
        entity = self.id(logged, "entity")
        if sort != "company":
            return entity
        pending = state.interrupts[0] if state.interrupts else None
        if isinstance(pending, PowerLay) and pending.private == entity:
            return pending.by
        if isinstance(pending, FreeStation):
            return pending.corporation
        private = state.private(entity)
        lent = (Held(power, private) for power in private.powers if power.lent)
        return next((held.user(state) for held in lent), private.owner) or entity

    def warn(self, logged: Logged, rule: str, reason: str) -> None:
        """Reports that a reader has followed the site where it departs from a rule."""
        self.warnings.append((logged.id, RuleError(rule, reason)))

    def waive(self, logged: Logged, rule: str, reason: str) -> None:
        """Sets a rule aside for this logged action, with a warning, as the site did."""
        self.warn(logged, rule, reason)
        self.waived[logged.id] = frozenset({rule})

    def following(self, logged: Logged) -> Logged | None:
        """The next action of the log that is not an automatic one."""
        return self._following.get(logged.id)

    def read(self, state: State, logged: Logged) -> Iterator[Action]:
        """The engine's actions for one of the site's. Play each before taking the next."""
        reader, self.upcoming = self._reader(state, logged), self.following(logged)
        for action in reader.read(self, state, logged):
            assert isinstance(action, reader.yields), f"{reader.read} does not declare {action}"
            yield action

    def chat_before(self, logged: Logged) -> list[Logged]:
        """The messages since the last action, in a game in which they have an effect."""
        messages = []
        while self._chat and int(self._chat[0].path[-1]) < int(logged.path[-1]):
            messages.append(replace(self._chat.pop(0), id=logged.id))
        return messages

    def hears(self, logged: Logged) -> bool:
        """Whether this game has a reader for a remark, which as a rule has no effect."""
        return logged.kind in self._readers

    def _reader(self, state: State, logged: Logged) -> Reader:
        for reader in self._readers.get(logged.kind, ()):
            if (
                (reader.entity is None or reader.entity == logged.entity_type)
                and (reader.step is None or reader.step == waiting_step(state))
                and (reader.when is None or reader.when(self, state, logged))
            ):
                return reader
        kind = quoted(logged.kind)
        if all(reader.kind != logged.kind for reader in all_parts().readers):
            raise logged.error("bad-action", f"no action of type {kind} is known")
        raise logged.error("bad-action", f"these rules have no place here for a {kind} like this")

    def extra_pass(self, state: State, logged: Logged) -> ExtraPass | None:
        """The habit, if any, by which the site asked for this pass and the engine did not."""
        for habit in self._extra_passes:
            if habit.applies(self, state, logged):
                return habit
        return None

    def skips(self, state: State, *, surely: bool) -> bool:
        """Whether the site skips the waiting step: for certain, or else possibly."""
        habits = self._skips.get((waiting_step(state), surely))
        for habit in habits or ():
            if habit.applies(self, state):
                return not (surely and self._waiting.hold(state, current_step(state), False))
        return False

    def lets_through(self, rule: str, state: State, action: Action) -> bool:
        """Whether the site would not check this rule of this action."""
        return any(
            each.rule == rule and (each.when is None or each.when(state, action))
            for each in self._unchecked
        )


def waiting_step(state: State) -> str:
    """The name of the step that awaits a decision; empty once the game is over."""
    return "" if state.to_act is None else current_step(state).name
