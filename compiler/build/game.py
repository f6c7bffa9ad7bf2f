"""From a Ruleset to the frozen rules that the engine plays."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.companies import build_charters
from rules18xx.compiler.build.ending import build_ending
from rules18xx.compiler.build.ledger import Ledger
from rules18xx.compiler.build.mapmaking import PIECES, read_map_maker
from rules18xx.compiler.build.market import build_market
from rules18xx.compiler.build.mechanics.home_stations import home_timing
from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.build.powers import build_events
from rules18xx.compiler.build.privates import build_privates
from rules18xx.compiler.build.references import unknown_names
from rules18xx.compiler.build.rounds import build_sequence, listed_steps, read_unlisted_steps
from rules18xx.compiler.build.running import build_running
from rules18xx.compiler.build.shares import build_shares
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.build.tiles import build_layout, build_track
from rules18xx.compiler.build.trains import build_phases, build_trains
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.order import OperatingOrder
from rules18xx.engine.game.rounds import Sequence, Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.order import RANKINGS, TIE_BREAKS


class Built(NamedTuple):
    """The rules, unless something keeps the game from being played, and all that was found."""

    rules: GameRules | None
    ledger: Ledger

    @property
    def errors(self) -> list[Problem]:
        """What keeps it from being played. A later sort of fault may follow from an earlier."""
        ledger = self.ledger
        return list(dict.fromkeys(ledger.obstacles or ledger.mistakes or ledger.failures))


def build_game(ruleset: Ruleset) -> GameRules:
    """The rules of a ruleset loaded with a player count. Raises InputError if it is unplayable."""
    built = try_game(ruleset)
    if built.rules is None:
        raise InputError(built.errors)
    if ruleset.players is None:
        message = "a game needs a number of players"
        raise InputError(ruleset.problem("players", message=message, help="give --players"))
    return built.rules


def obstacles(ruleset: Ruleset) -> list[Problem]:
    """Each rule that a game needs and the ruleset lacks, and each that the engine cannot run."""
    return list(dict.fromkeys(try_game(ruleset).ledger.obstacles))


def misfits(ruleset: Ruleset) -> list[Problem]:
    """The mistakes in a game that has no obstacles."""
    ledger = try_game(ruleset).ledger
    return [] if ledger.obstacles else list(dict.fromkeys(ledger.mistakes))


def try_game(ruleset: Ruleset, idle_too: bool = False, only: str | None = None) -> Built:
    """Builds the game at its player count, or else at the smallest.

    The steps that no round lists are read if some value is left over, or with `idle_too`.
    `only` names the one rule to check, in a game whose others are known to be sound.
    """
    ruleset = ruleset.at_some_count()
    terms = Terms(ruleset, only)
    ledger = terms.ledger
    ledger.mistakes += (p for p in unknown_names(ruleset, only) if p.severity == "error")
    rules = terms.attempt(_game)
    unrun = [] if idle_too else list(ledger.unrun())
    if idle_too or any(each.why is None for each in unrun):
        read_unlisted_steps(terms)
        unrun = list(ledger.unrun())
    ledger.close(unrun)
    return Built(None if ledger.faulty else rules, ledger)


def _game(terms: Terms) -> GameRules:
    terms.number("players.min"), terms.number("players.max")
    bank, cash = terms.number("bank_size", unlimited=None), terms.number("starting_cash")
    limited = terms.only_if(bank is not None, "the bank has no limit")
    if not limited.flag("bank_pays_starting_cash") and bank is not None:
        bank += cash * terms.players
    charters, phases = terms.attempt(build_charters), terms.attempt(build_phases)
    maker = terms.attempt(read_map_maker) if terms.has(PIECES) else None
    sequence = terms.attempt(build_sequence)
    return GameRules(
        players=terms.players,
        currency=terms.name("currency"),
        bank=bank or 0,
        starting_cash=cash,
        corporations=charters,
        privates=terms.attempt(build_privates),
        trains=terms.attempt(build_trains),
        phases=phases,
        events=terms.attempt(build_events),
        market=terms.attempt(build_market),
        shares=terms.attempt(build_shares),
        layout=terms.attempt(build_layout, maker),
        track=terms.attempt(build_track, phases),
        home_timing=terms.attempt(home_timing),
        running=terms.attempt(build_running),
        order=terms.attempt(_order),
        sequence=sequence,
        end=terms.attempt(build_ending, limited),
        pool_trains_rust=terms.flag("pool_trains_rust"),
        pool_trains_turn=terms.choice("pool_train_faces", {"either": True, "fixed": False}),
        discards_to_pool=terms.choice("discarded_trains", {"pool": True, "removed": False}),
        map_maker=maker,
        mechanics=terms.attempt(_mechanics, sequence),
    )


def _mechanics(terms: Terms, sequence: Sequence | None) -> tuple[object, ...]:
    """A move is of no use unless some round lists a step in which it is made."""
    listed = {part.name for part in sequence.parts() if isinstance(part, Step)} if sequence else ()
    parts: list[object] = []
    for key, build in registry.mechanic.all().items():
        for part in terms.attempt(_parts, build) or ():
            parts.append(part)
            if listed and isinstance(part, Move) and not any(s in listed for s in part.steps):
                steps = " or ".join(part.steps)
                why = "no round lists"
                if listed_steps(terms).intersection(part.steps):
                    why = 'is only in a round that "sequence" leaves out'
                terms.mistake(f'"{key}" acts in the step {steps}, which {why}', key)
    return tuple(parts)


def _parts(terms: Terms, build: Callable[[Terms], Iterable[object]]) -> tuple[object, ...]:
    return tuple(build(terms))


def _order(terms: Terms) -> OperatingOrder:
    rule = terms.at("operating_order")
    for group in rule.items("groups"):
        group.names("kinds"), group.word("by", *RANKINGS, "unstated")
    rule.words("ties", *TIE_BREAKS), rule.names("first_after_floating")
    rule.word("resort", "each_turn", "round_start"), rule.flag("one_company_per_price")
    rule.word("first_round", "normal", "lowest_price_first", "reversed")
    return OperatingOrder(build_order(terms.ruleset))
