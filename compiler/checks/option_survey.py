"""Which modes and options fit a title and each other, found by trying them."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Literal

import networkx

from rules18xx.compiler.build.capabilities import why_unplayable
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve.blame import shrunk
from rules18xx.compiler.resolve.load import Extra, Resolver
from rules18xx.compiler.resolve.title_reader import Option
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.frozen import frozen

Status = Literal["applies", "no_effect", "inapplicable", "undetermined", "conflicts"]

_Outcome = Ruleset | tuple[Problem, ...]
_SETTING = "players"


@frozen
class Fit:
    """One mode or option. `players` gives the counts at which it is allowed, by mode.

    A title without modes has the one mode "". `unplayable` says what is missing, if the title can
    be played without this choice but not with it.
    """

    id: str
    name: str
    summary: str
    is_mode: bool
    status: Status
    why: str
    players: dict[str, tuple[int, ...]]
    needs: tuple[str, ...]
    includes: tuple[str, ...]
    unplayable: str | None

    @property
    def fits(self) -> bool:
        return self.status in ("applies", "no_effect")


@frozen
class Conflict:
    """A smallest set that is refused: always, or only at the counts in `players`."""

    options: tuple[str, ...]
    why: str
    players: tuple[int, ...] = ()


class Survey:
    """Tries further choices on top of the SPEC's own, at one player count or at each."""

    def __init__(self, resolver: Resolver, players: int | None = None) -> None:
        self._resolver = resolver
        self.base = resolver.resolve(players)
        self._choices = resolver.title.modes | resolver.offered()
        self._outcomes: dict[tuple[frozenset[str], int | None], _Outcome] = {}
        alone = [self.base, *(self._outcome([id_], None) for id_ in self._choices)]
        known = {n for game in alone if isinstance(game, Ruleset) for n in game.player_counts}
        self._counts: list[int | None] = [players] if players or not known else [*sorted(known)]
        self.fits = tuple(map(self._fit, self._choices.values()))

    def conflicts(self) -> Iterator[Conflict]:
        """Every refused pair, then each larger set that is refused though its parts are not."""
        usable = [fit.id for fit in self.fits if fit.fits]
        friends = networkx.Graph(combinations(usable, 2))
        for pair in combinations(usable, 2):
            if conflict := self._clash(pair):
                friends.remove_edges_from([] if conflict.players else [pair])
                yield conflict
        yield from filter(None, map(self._clash, self._larger_sets(usable, friends)))

    def _larger_sets(
        self, usable: Sequence[str], friends: "networkx.Graph[str]"
    ) -> list[tuple[str, ...]]:
        """Tries whole groups whose pairs all fit, and looks inside only those that are refused.

        Choices can clash only through a rule that they all touch. No more groups are tried than
        there are pairs.
        """
        touching: dict[str, list[str]] = {}
        for id_ in usable:
            for key in self._touched(id_):
                touching.setdefault(key, []).append(id_)
        most, found = math.comb(len(usable), 2), list[tuple[str, ...]]()
        groups = {
            tuple(id_ for id_ in ids if id_ in group)
            for ids in touching.values()
            for group in islice(networkx.find_cliques(friends.subgraph(ids)), most)
        }
        waiting = sorted(groups)
        for group in islice(waiting, most):
            if not self._worse_than_its_pairs(group):
                continue
            core = next((ids for ids in found if set(ids) <= set(group)), None)
            if core is None:
                found.append(core := shrunk(group, self._worse_than_its_pairs))
            rest = (tuple(id_ for id_ in group if id_ != left_out) for left_out in core)
            waiting += [ids for ids in rest if ids not in waiting]
        return sorted(found, key=lambda ids: (len(ids), [*map(usable.index, ids)]))

    def _worse_than_its_pairs(self, ids: Sequence[str]) -> bool:
        if len(ids) < 3:
            return False
        allowed = set(self._allowed(ids))
        by_pairs = set(self._counts).intersection(*map(self._allowed, combinations(ids, 2)))
        return not allowed or bool(by_pairs - allowed)

    def _touched(self, id_: str) -> list[str]:
        modes, options = self._resolver.choose(self._with_needs([id_]))
        keys = [statement.key for choice in (*modes, *options) for statement in choice.statements]
        limited = modes or any(o.requires("players") or o.requires("mode") for o in options)
        return sorted({*keys, *([_SETTING] if limited else ())})

    def _clash(self, ids: tuple[str, ...]) -> Conflict | None:
        allowed = self._allowed(ids)
        parts = [self._allowed(part) for part in combinations(ids, len(ids) - 1)]
        lost = [n for n in self._counts if n not in allowed and all(n in part for part in parts)]
        if allowed and not lost:
            return None
        if allowed:
            return Conflict(ids, self._why(ids, lost[0]), tuple(filter(None, lost)))
        return Conflict(ids, self._why(ids, self.base.players))

    def _why(self, ids: Sequence[str], players: int | None) -> str:
        for count in (players, *self._counts):
            if not isinstance(outcome := self._outcome(ids, count), Ruleset):
                # Whatever else is wrong with a mix that clashes follows from the clash.
                causes = [problem for problem in outcome if problem.code == "conflict"] or outcome
                return "; ".join(dict.fromkeys(problem.message for problem in causes))
        return ""

    def _fit(self, choice: Option) -> Fit:
        is_mode = self._resolver.is_mode(choice)
        modes = [choice.id] if is_mode else list(self._resolver.title.modes) or [""]
        allowed = {mode: self._allowed([choice.id, *filter(None, [mode])]) for mode in modes}
        games = [
            game
            for mode, counts in allowed.items()
            for count in counts
            if isinstance(game := self._outcome([choice.id, *filter(None, [mode])], count), Ruleset)
        ]
        status, why = self._effect(choice, games) if games else self._refusal(choice)
        return Fit(
            choice.id,
            choice.head.get("name", choice.id),
            choice.head.get("summary", ""),
            is_mode,
            status,
            why,
            {mode: tuple(filter(None, counts)) for mode, counts in allowed.items() if counts},
            tuple(choice.requires("options")),
            tuple(choice.head.get("includes", ())),
            self._unplayable(games[0]) if games else None,
        )

    def _effect(self, choice: Option, games: Sequence[Ruleset]) -> tuple[Status, str]:
        modes, options = self._resolver.choose([choice.id])
        acting = [option.id for option in options if option.statements]
        idle = all(
            any(n.code == "no-effect" and n.message.startswith(f"{id_} ") for n in game.notices)
            for game in games
            for id_ in acting
        )
        if idle and not modes:
            return "no_effect", f"{self.base.name} already plays that way"
        return "applies", "already chosen" if choice.id in self.base.options else ""

    def _refusal(self, choice: Option) -> tuple[Status, str]:
        asked = self.base.players
        outcome = self._outcome([choice.id], asked)
        codes = set() if isinstance(outcome, Ruleset) else {problem.code for problem in outcome}
        why = self._why([choice.id], asked)
        if "inapplicable" in codes:
            return "inapplicable", why
        return "undetermined" if "undetermined" in codes else "conflicts", why

    def _unplayable(self, game: Ruleset) -> str | None:
        problems = why_unplayable(game)
        return problems[0].message if problems and not why_unplayable(self.base) else None

    def _allowed(self, ids: Sequence[str]) -> list[int | None]:
        return [n for n in self._counts if isinstance(self._outcome(ids, n), Ruleset)]

    def _outcome(self, ids: Sequence[str], players: int | None) -> _Outcome:
        key = frozenset(ids), players
        if key not in self._outcomes:
            try:
                self._outcomes[key] = self._resolver.attempt(players, self._with_needs(ids))
            except InputError as error:
                self._outcomes[key] = error.problems
        return self._outcomes[key]

    def _with_needs(self, ids: Sequence[str]) -> list[Extra]:
        """The SPEC's own choices, `ids`, and every option on offer that those need."""
        extras: list[Extra] = [*self._resolver.spec.extras, *ids]
        for extra in extras:
            needed = self._resolver.find(extra).requires("options")
            extras += [id_ for id_ in needed if id_ in self._choices and id_ not in extras]
        return extras
