"""One game: every moment of it, and the moves that are added to its file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.cases.saved_games import FORMAT, SavedGame, fingerprint, migrated
from rules18xx.compiler.problems import usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.bots.consenting import underbid
from rules18xx.engine.bots.match import KINDS, QUICK, moves
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.facts import hand
from rules18xx.engine.game.play import apply, new_game
from rules18xx.engine.game.state import Entry, State
from rules18xx.replaying.divergence import differing_keys
from rules18xx.replaying.export import Export, read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.saving import as_saved_game
from rules18xx.replaying.titles import played_ruleset, rules_for
from rules18xx.web.folder import Folder
from rules18xx.web.scenery import Scenery

_MOST_BOT_MOVES = 25


class Moment(NamedTuple):
    """The game after a move, how much of the log was then written, and the player who moved."""

    state: State
    said: int
    mover: str | None = None


class Table:
    """`moments[n]` follows the file's first n actions.

    `stopped` says why the moments end before the file does. Moves are made only if it `is_live`;
    from any other game, play goes on in a `branch`, whose first page shows its `caveat`.
    """

    def __init__(self, folder: Folder, name: str) -> None:
        self.folder, self.name = folder, name
        self._stamp = folder.stamp(name)
        if not folder.path(name).is_file():
            raise usage_error("there is no such game", file=name)
        export = read_export(read_document(folder.path(name)))
        self.game = export.saved
        self._ids = [0, *(logged.id for logged in export.actions)]
        self.ruleset = played_ruleset(export)
        self.spec = folder.shown(self.ruleset.spec)
        self._rules_stamp = folder.rules_stamp(self.spec)
        self.rules_changed = bool(self.game and self.game.predates(self.ruleset))
        self.log: list[Entry] = []
        self.moments: list[Moment] = []
        self.stopped: str | None = None
        self.caveat: str | None = None
        self._follow(export)
        self.scenery = Scenery(self.ruleset, self.moments[0].state)
        is_ours = bool(self.game and self.game.format == FORMAT and folder.wrote(name))
        self.is_live = is_ours and not (self.rules_changed or self.stopped)
        self.bots = dict(self.game.bots if self.game else {})

    def _follow(self, export: Export) -> None:
        ruleset = migrated(self.game, self.ruleset) if self.game else self.ruleset
        follower = Follower(export, rules_for(export, ruleset), log=True)
        self._keep(follower.state, None)
        for index, logged in enumerate(export.actions):
            try:
                follower.play(logged)
            except RuleError as refusal:
                self.stopped = f"Action {logged.id} is refused, so it stops there: {refusal}."
                return
            self._keep(follower.state, self.game.actions[index] if self.game else None)

    def _keep(self, state: State, action: Action | None) -> None:
        self.log += state.log or ()
        state.log = None
        mover = decider(self.state, action.by) if action else None
        self.moments.append(Moment(state.copy(), len(self.log), mover))
        state.log = []

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def is_current(self) -> bool:
        """Whether neither its file nor any ruleset has been edited since it was read."""
        stamps = self.folder.stamp(self.name), self.folder.rules_stamp(self.spec)
        return stamps == (self._stamp, self._rules_stamp)

    @property
    def version(self) -> str:
        """Changes with every move and undo. A page sends it back to show what it was looking at."""
        return f"{len(self.moments)}-{self._stamp and self._stamp.modified}"

    def action_id(self, at: int) -> int:
        """What `--at` calls a moment. An export numbers its chat and undone actions too."""
        return at if self.game else self._ids[at]

    def is_bot(self, state: State, actor: str | None) -> bool:
        """Whether a bot decides for this actor. People decide for a company that has no decider."""
        player = decider(state, actor)
        return player in self.bots if player else self.bots.keys() >= state.players.keys()

    def hides_hand(self, at: int, is_asked: bool) -> bool:
        """Whether the hand of the player to act must be kept from those at the screen.

        A person's is shown once it `is_asked` for, or at once if the others are bots. Every hand
        is shown once the game has moved on to a moment without one.
        """
        state, people = self.moments[at].state, self.state.players.keys() - self.bots.keys()
        if not (self.is_live and people and hand(state) and hand(self.state)):
            return False
        is_shown = len(people) == 1 or (is_asked and state is self.state)
        return self.is_bot(state, state.to_act) or not is_shown

    def play(self, action: Action) -> None:
        state = self._working_copy()
        apply(state, action)
        asking = underbid(self.state, action)
        if asking and asking.seller in self.bots and not self.is_bot(self.state, action.by):
            least = state.rules.money(asking.price)
            raise RuleError("consent", f"{asking.seller} will not sell for less than {least}")
        self._add(state, action)

    def play_bots(self) -> None:
        """Plays one bot's turn, so that a page can show each in its order."""
        state = self._working_copy()
        actor = state.to_act
        if actor is None or not self.is_bot(state, actor):
            return
        kinds = [kind if (kind := self.bots.get(p, "")) in KINDS else QUICK for p in state.players]
        for count, action in enumerate(moves(state, state.seed, kinds), 1):
            self._add(state, action)
            if state.to_act != actor or not self.is_bot(state, actor) or count == _MOST_BOT_MOVES:
                return

    @property
    def undone(self) -> int | None:
        """How many actions an undo keeps: those before the last by a person, else all but one."""
        numbers = range(len(self.moments) - 1, 0, -1)
        by_people = (n for n in numbers if self.moments[n].mover not in self.bots)
        only_bots = self.bots.keys() >= self.state.players.keys()
        last = next(iter(numbers) if only_bots else by_people, None)
        return last and last - 1

    def undo(self) -> None:
        if (kept := self.undone) is None:
            raise usage_error("there is no move to take back")
        assert self.game
        waived = {number: rules for number, rules in self.game.waived.items() if number <= kept}
        self._save(replace(self.game, actions=self.game.actions[:kept], waived=waived))
        del self.moments[kept + 1 :], self.log[self.moments[-1].said :]

    def reseat(self, bots: Mapping[str, str]) -> None:
        assert self.game
        self._save(replace(self.game, bots=bots))
        self.bots = dict(bots)

    def branch(self, at: int, ruleset: Ruleset, bots: Mapping[str, str]) -> tuple[str, str | None]:
        """Saves a new game that goes on from a moment. Gives its name, and any caveat."""
        export = read_export(read_document(self.folder.path(self.name)))
        variant = self.rules_changed or bool(differing_keys(self.ruleset, ruleset))
        saving = as_saved_game(export, ruleset, at, variant=variant)
        return _saved_anew(self.folder, replace(saving.game, bots=bots), ruleset), saving.caveat

    def _working_copy(self) -> State:
        state = self.state.copy()
        state.log = []
        return state

    def _add(self, state: State, action: Action) -> None:
        assert self.game
        self._save(replace(self.game, actions=(*self.game.actions, action)))
        self._keep(state, action)

    def _save(self, game: SavedGame) -> None:
        self.folder.write(self.name, replace(game, ruleset=self.spec).to_text())
        self.game, self._stamp = game, self.folder.stamp(self.name)


def decider(state: State, actor: str | None) -> str | None:
    """The player who decides for a player or a company.

    One that has no president, as while it is put up for auction, falls to any player on turn.
    """
    company = state.corporations.get(actor or "")
    on_turn = state.cursor.actor if state.cursor.actor in state.players else None
    return (company.president or on_turn) if company else actor


def start(
    folder: Folder, ruleset: Ruleset, players: Sequence[str], bots: Mapping[str, str], seed: int
) -> str:
    """Saves a game with no moves yet, and gives its name."""
    new_game(build_game(ruleset), players, seed)
    game = SavedGame(ruleset.spec, tuple(players), seed, (), bots=bots)
    return _saved_anew(folder, replace(game, fingerprint=fingerprint(ruleset)), ruleset)


def _saved_anew(folder: Folder, game: SavedGame, ruleset: Ruleset) -> str:
    name = folder.unused_name(f"{ruleset.id}-game", ".json")
    folder.write(name, replace(game, ruleset=folder.shown(game.ruleset)).to_text(), new=True)
    return name
