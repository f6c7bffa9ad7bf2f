"""The decision that a page puts to the people at the table, with the map that goes with it."""

from collections.abc import Callable
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from rules18xx.engine.game.actions import Action, LayTile, Pass, RunRoutes
from rules18xx.engine.game.play import legal_actions, out_of_turn, refusal
from rules18xx.engine.game.state import State
from rules18xx.web import running
from rules18xx.web.laying import Laying, laying, why_no_tile
from rules18xx.web.offers import Group, grouped, heading

_MOST_LISTED_BY_HEX = 8


class HexLink(NamedTuple):
    """What a click on a hex asks for. One that `is_open` has something to offer."""

    query: dict[str, object]
    is_open: bool


class Decision:
    """`asked` is the page's query: a `hex` with a `tile` and `turn`, or each `route` and a `train`.

    Only actions of those for whom `is_person` holds are offered. `duty` says why there is no pass.
    """

    def __init__(
        self, state: State, is_person: Callable[[str], bool], asked: MultiDict[str, str]
    ) -> None:
        self._state = state
        is_due = state.to_act is not None and is_person(state.to_act)
        due = legal_actions(state) if is_due else []
        others = [a for a in out_of_turn(state) if is_person(a.by) and a not in due]
        self.hex = asked.get("hex") if asked.get("hex") in state.layout.map.hexes else None
        self.passing = next((action for action in due if isinstance(action, Pass)), None)
        is_bound = bool(due) and not self.passing
        self.duty = refusal(state, Pass(state.to_act or "")) if is_bound else None
        named = {getattr(action, field, None) for action in due for field in ("private", "lot")}
        self.unsold = {
            key for key in named & state.privates.keys() if key and not state.privates[key].owner
        }
        self.groups, self.places = self._arranged(due)
        self.other_groups, self.other_places = self._arranged(others)

        here = [action for action in (*due, *others) if self.hex and _hex_of(action) == self.hex]
        lays = [action for action in here if isinstance(action, LayTile)]
        self.here = grouped(state, (action for action in here if not isinstance(action, LayTile)))
        self.laying: Laying | None = None
        if lays:
            self.laying = laying(state, lays, asked.get("tile"), asked.get("turn", 0, int))
        self.why_not = why_no_tile(state, self.hex, due) if self.hex and not lays else None

        self.running: running.Running | None = None
        self.train: int | None = None
        self.best_run = next((action for action in due if isinstance(action, RunRoutes)), None)
        if run := self.best_run:
            if "route" in asked:
                self.running = running.chosen(state, run, asked.getlist("route"))
                self.train = asked.get("train", 0, int) % len(self.running.trains)
            else:
                self.running = running.best(state, run)
        self._open = {name for hexes in self.places.values() for name in hexes}
        self._open.update(filter(None, map(_hex_of, due)))

    def _arranged(self, actions: list[Action]) -> tuple[list[Group], dict[str, list[str]]]:
        """Actions to list; and, for tiles and whatever else has many places, the hexes to click."""
        kinds: dict[str, list[Action]] = {}
        for action in actions:
            if not isinstance(action, Pass | RunRoutes):
                name = heading(action.name)
                if _hex_of(action) and action.uses_power:
                    name += f" using {getattr(action, 'private', None) or 'a power'}"
                if action.by != self._state.to_act:
                    name = f"{action.by}: {name}"
                kinds.setdefault(name, []).append(action)
        listed, places = [], {}
        for name, alike in kinds.items():
            hexes = list(filter(None, map(_hex_of, alike)))
            if isinstance(alike[0], LayTile) or len(hexes) > _MOST_LISTED_BY_HEX:
                places[name] = sorted(set(hexes), key=lambda each: (each[0], len(each), each))
                alike = [action for action in alike if not _hex_of(action)]
            listed += alike
        return grouped(self._state, listed), places

    def link(self, name: str) -> HexLink:
        if self.running and self.train is not None:
            return self._route_link(self.running.stops, self.train, name)
        if self.laying and name == self.hex:
            turned = {"hex": name, "tile": self.laying.tile, "turn": self.laying.turn + 1}
            return HexLink(turned, True)
        return HexLink({"hex": name}, name in self._open)

    def _route_link(self, stops: list[list[str]], train: int, name: str) -> HexLink:
        """A click adds a stop to the train's route, or takes back the last."""
        own = stops[train]
        changed = own[:-1] if own[-1:] == [name] else [*own, name]
        routes = [" ".join(changed if n == train else each) for n, each in enumerate(stops)]
        return HexLink({"route": routes, "train": train}, name in own)


def _hex_of(action: Action) -> str | None:
    name: str | None = getattr(action, "hex", None)
    return name
