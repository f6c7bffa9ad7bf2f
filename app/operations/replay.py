"""Replaying a game exported from 18xx.games."""

import time
from dataclasses import asdict, field

from rules18xx.compiler.cases.format1 import IGNORED, ignored_keys
from rules18xx.compiler.cases.saved_games import CHANGED, migrated
from rules18xx.compiler.problems import InputError, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.facts import Facts, account
from rules18xx.engine.game.play import result
from rules18xx.engine.game.state import Entry, State
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document
from rules18xx.replaying.divergence import Parting, differing_keys, find_parting
from rules18xx.replaying.export import Export, read_export
from rules18xx.replaying.follow import Breach, Follower
from rules18xx.replaying.moments import as_position, as_round
from rules18xx.replaying.runs import RunWatcher, ShortRun
from rules18xx.replaying.titles import other_ruleset, played_ruleset, rules_for


@frozen
class ReplayResult:
    """`result` is each player's worth by id, where play stopped; `players` gives their names.

    `end` is the rules' reason, `unfinished` if the log just stops, or `refused` if another
    ruleset refuses an action, which is then in `refused`. `log` pairs entries with action ids.
    `stored_result` is the log's own, unless it has none or the replay was told to stop early.
    `not_compared` says why another ruleset could not be held against the game's own.
    """

    id: str
    title: str
    players: dict[str, str]
    result: dict[str, int]
    end: str
    last_round: str
    actions: int
    seconds: float
    warnings: tuple[Breach, ...]
    refused: Breach | None
    _state: State = field(repr=False, compare=False)
    _ruleset: Ruleset = field(repr=False, compare=False)
    _moment: str = field(repr=False)
    log: tuple[tuple[int, Entry], ...] | None = None
    below_best: tuple[ShortRun, ...] | None = None
    parting: Parting | None = None
    stored_result: dict[str, int] | None = None
    not_compared: str | None = None

    @property
    def stored_result_matches(self) -> bool | None:
        """Whether play reached the `stored_result`; None if there is none."""
        if self.stored_result is None:
            return None
        return self.refused is None and self.result == self.stored_result

    @property
    def state(self) -> Facts:
        """The game where play stopped, in the facts that a scenario can expect."""
        return account(self._state)

    def position(self, corporation: str | None = None) -> dict[str, object]:
        """Where play stopped, as data for `routes`: for this corporation or the one operating."""
        return as_position(self._state, self._moment, self._ruleset, corporation)

    def round(self) -> dict[str, object]:
        """Where play stopped, as data for `order`."""
        return as_round(self._state, self._moment, self.title)

    def to_json(self) -> dict[str, object]:
        plain = ("id", "title", "players", "result", "end", "last_round", "actions", "seconds")
        data: dict[str, object] = {key: getattr(self, key) for key in plain}
        data["stored_result"] = self.stored_result
        data["stored_result_matches"] = self.stored_result_matches
        data["not_compared"] = self.not_compared
        data["state"] = self.state if self.refused else None
        data["warnings"] = [asdict(breach) for breach in self.warnings]
        data["refused"] = asdict(self.refused) if self.refused else None
        data["parting"] = asdict(self.parting) if self.parting else None
        if self.below_best is not None:
            data["below_best"] = [asdict(run) for run in self.below_best]
        if self.log is not None:
            data["log"] = [{"action": action, **entry._asdict()} for action, entry in self.log]
        return data


def replay(
    game: DocumentLike,
    title: RulesetLike | None = None,
    *,
    strict: bool = False,
    at: int | None = None,
    log: bool = False,
    below_best: bool = False,
) -> ReplayResult:
    """Replays an export (a file, or its data) under its own rules or `title`, up to action `at`.

    Raises InputError at an action that the game's own rules refuse; with `strict`, even at one
    that the site lets through.
    """
    export = read_export(as_document(game, "game"))
    count = count_up_to(export, at)
    stated, own, not_compared = _rulesets(export, title)
    ruleset, warnings = stated, []
    if export.saved:
        ruleset, own = migrated(export.saved, stated), migrated(export.saved, own)
        warnings = [Breach(0, key, IGNORED) for key in ignored_keys(stated, ruleset)]
        if not not_compared and export.saved.predates(own):
            warnings.append(Breach(0, "ruleset", CHANGED))
    variant = bool(differing_keys(own, ruleset))
    rules = rules_for(export, ruleset)
    start = time.process_time()
    follower = Follower(export, rules, strict=strict, variant=variant, log=log)
    watcher = follower.on_run = RunWatcher() if below_best else None
    entries = [(0, entry) for entry in follower.state.log or ()]
    played, last, refused = 0, 0, None
    for logged in export.actions[:count]:
        try:
            follower.play(logged)
        except RuleError as refusal:
            if not (variant or not_compared):
                cause = CHANGED if export.saved and export.saved.predates(own) else None
                raise logged.error("illegal-action", str(refusal), cause) from None
            refused = Breach(logged.id, refusal.rule, refusal.reason)
            break
        played, last = played + (not logged.is_chat), logged.id
        if follower.state.log is not None:
            entries += [(logged.id, entry) for entry in follower.state.log[len(entries) :]]
    state, worth = follower.state, result(follower.state)
    seconds = round(time.process_time() - start, 6)
    whole = count == len(export.actions)
    return ReplayResult(
        id=export.id,
        title=ruleset.spec,
        players=follower.names,
        result={id_: worth[name] for id_, name in follower.names.items()},
        end=state.end or ("refused" if refused else "unfinished"),
        last_round=state.cursor.label,
        actions=played,
        seconds=seconds,
        warnings=(*warnings, *follower.breaches),
        refused=refused,
        _state=state,
        _ruleset=ruleset,
        _moment=f"{export.id}-{last}",
        log=tuple(entries) if log else None,
        below_best=tuple(watcher.short_runs) if watcher else None,
        parting=find_parting(export, own, ruleset, count) if variant else None,
        stored_result=dict(export.result) if export.result and whole else None,
        not_compared=not_compared,
    )


def _rulesets(export: Export, title: RulesetLike | None) -> tuple[Ruleset, Ruleset, str | None]:
    """The ruleset to replay under and the game's own; or the first twice, and why."""
    if title is None:
        own = played_ruleset(export)
        return own, own, None
    other = other_ruleset(export, title)
    try:
        return other, played_ruleset(export), None
    except InputError as error:
        return other, other, error.problems[0].message


def count_up_to(export: Export, at: int | None) -> int:
    """How many of the game's actions stand up to the one whose id is `at`."""
    ids = [0, *(logged.id for logged in export.actions)]
    if at is None:
        return len(export.actions)
    if at not in ids:
        nearest = min(ids, key=lambda id_: abs(id_ - at))
        message = f"no action {at} stands in this game: it is chat, was undone or never happened"
        advice = f"the nearest is {nearest}"
        raise usage_error(message, advice, export.document.file)
    return ids.index(at)
