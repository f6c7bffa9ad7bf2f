"""Lost Atlas positions on a small open field, played through the engine's own interface.

The field is columns A to E. Column C runs C1, C3 ... C13, and edge 0 of a hex faces the next.
"""

from functools import cache

import pytest
import tables

from rules18xx.compiler.build.mapmaking import build_map_maker
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import flow, play
from rules18xx.engine.game.actions import Dividend, Pass, RunRoutes, TakeCharter
from rules18xx.engine.game.board import Layout
from rules18xx.engine.mapmaking.pieces import hex_name
from rules18xx.engine.mechanics.companies.headquarters import PlaceHeadquarters
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.scenario.board import lay_out
from rules18xx.engine.scenario.companies import arrange_corporation
from rules18xx.engine.scenario.table import arrange
from rules18xx.engine.track.hexes import Hex, build_map

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
X, Y, Z = "Mining", "Port", "Adaptive"
"""Minors with no ability once they are on the map."""
MAJOR = "Union"
MODES = [("long", 3), ("long", 4), ("long", 5), ("short", 2), ("short", 3), ("short", 4)]
MODES += [("micro", 2), ("micro", 3)]
OPTIONS = (
    *("no-local-routes", "drop-per-share", "cut-throat", "different-destinations", "custom-map"),
    *("randomized-minors", "hostile-mergers", "headquarters", "bank-break", "printed-piles"),
)
LINE = {"C3": "city", "C5": "city", "C7": "city", "C9": "city"}


def rules_of(extras="", players=3):
    return tables.rules_of("lost-atlas" + extras, players)


@cache
def _kinds():
    box = build_map_maker(load("lost-atlas"))[0].box
    return {t.name: t for tile in box.tiles.values() for t in (*tile.hexes, box.capital)}


class Table:
    def __init__(self, extras="", players=3, phase="2", **hexes):
        seats = {name: {} for name in NAMES[:players]}
        given = {"players": seats, "phase": phase, "layout": "flat"}
        self.state = state = arrange(rules_of(extras, players), given)
        points = [(x, y) for x in range(5) for y in range(14) if (x + y) % 2 == 0]
        field = {hex_name(p): Hex(p, _kinds()[hexes.get(hex_name(p), "blank")]) for p in points}
        state.layout = Layout(build_map("flat", field), state.layout.supply, {})
        # Rounds are labelled as in the first cycle, but the bar on its sales has lifted.
        state.cycle = state.sets_done = 1

    def __getitem__(self, name):
        return self.state.account(name)

    def company(self, name, price, at=None, *, cash=0, trains="", pool=0, turns=1, **shares):
        """Starts a company. Holdings are numbers of shares, the president's first."""
        state, company = self.state, self.state.corporations[name]
        held = {player: company.percent(n) for player, n in (shares or {"Ann": 2}).items()}
        written = {
            "price": price,
            "cash": cash,
            "trains": trains.split(),
            "floated": True,
            "president": next(iter(held)),
            "pool_percent": company.percent(pool),
            "stations": (at or "").split(),
        }
        arrange_corporation(state, company, written, held)
        lay_out(state, {"corporations": {name: written}})
        company.turns, company.home_placed = turns, True
        return self

    def lay(self, tile, *hexes, rotation=0):
        turned = self.state.rules.track.tiles[tile].rotated(rotation)
        for name in hexes:
            self.state.layout = self.state.layout.with_tile(name, turned, ())
        return self

    def cash(self, **amounts):
        for name, amount in amounts.items():
            (self.state.bank if name == "bank" else self[name]).cash = amount
        return self

    def open(self, round_, repeat=1):
        slots = self.state.rules.sequence.slots
        index = [slot.round.id for slot in slots].index(round_)
        flow.open_round(self.state, index, repeat, 2 if round_ == "operating" else 1)
        flow.settle(self.state)
        return self

    @property
    def step(self):
        return flow.current_step(self.state).name

    @property
    def round(self):
        return self.state.cursor.label

    def legal(self, kind=object):
        return [action for action in play.legal_actions(self.state) if isinstance(action, kind)]

    def do(self, *actions):
        for action in actions:
            play.apply(self.state, action)
        return self

    def refuses(self, action, why):
        before = self.state.copy()
        with pytest.raises(RuleError, match=why):
            play.apply(self.state, action)
        assert self.state == before
        assert action not in self.legal()
        return self

    def idle(self):
        """Does as little as the current step allows: passes, or runs and pays out."""
        by = self.state.to_act
        forced = {"routes": RunRoutes(by), "dividend": Dividend(by, "payout")}
        legal = self.legal()
        return self.do(forced.get(self.step) or (Pass(by) if Pass(by) in legal else legal[0]))

    def until(self, step=None, *, by=None, round_=None):
        """Idles until play waits at this step, for this actor, in this round, or the game ends."""
        while self.state.end is None and not (
            step in (None, self.step)
            and by in (None, self.state.to_act)
            and round_ in (None, self.round)
        ):
            self.idle()
        return self

    def finish(self):
        return self.until("the end")

    def said(self, words):
        return [entry for entry in self.state.log if words in entry.text]

    def earnings(self, name):
        """What the company's best routes earn now."""
        return best_routes(self.state.rules.running.run(self.state, self[name])).revenue


def neighbours(extras="", prices=(100, 70), x=None, y=None, phase="3", players=3, **hexes):
    """Two minors on adjoining, joined cities: Ann's X on C3 and Bob's Y on C5."""
    table = Table(extras, players, phase, **(LINE | hexes)).lay("57", "C3", "C5")
    table.company(X, prices[0], "C3", **({"trains": "3"} | (x or {"Ann": 2})))
    return table.company(Y, prices[1], "C5", **({"trains": "3"} | (y or {"Bob": 2})))


def new_major(extras="+headquarters", **hexes):
    """Just after the two neighbours have merged."""
    t = neighbours(extras, **hexes).open("merger").do(ProposeMerger(X, X, Y), Vote(Y, "yes"))
    return t.do(TakeCharter("Ann", MAJOR))


def site(effect, at="C5"):
    return PlaceHeadquarters(MAJOR, at, 0, effect)


def is_legal(mode, options):
    """By the rulebook's conditions on each variant. Printed piles are for drawing a map from."""
    needs = {"bank-break": "long", "randomized-minors": "short", "printed-piles": "micro"}
    clash = {"printed-piles", "custom-map"} <= set(options)
    return not clash and all(needs.get(option, mode) == mode for option in options)
