"""Whether a game that builds can work, judged from its built rules without playing it.

Only what a user's file brings about is doubted: a published title may be odd on purpose.
"""

from collections.abc import Iterable, Iterator

from rules18xx.compiler.checks.files import at_own_rule
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action, BuyTrain, Dividend, RunRoutes
from rules18xx.engine.game.flow import TURNS
from rules18xx.engine.game.rounds import Round, Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.order import Company
from rules18xx.engine.order import Round as Companies

_NEEDED: dict[type[Action], str] = {
    BuyTrain: "buys trains, so the phase never changes",
    RunRoutes: "runs trains, so no revenue is ever earned",
}


def design_problems(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    checks = (_missing_steps, _lost_revenue, _operating_order, _fixed_prices, _dear_privates)
    for check in (*checks, _no_end):
        yield from check(ruleset, rules)


def _rounds(rules: GameRules) -> list[Round]:
    """Those that are played again and again."""
    slots = rules.sequence.slots[rules.sequence.opening :]
    return list({slot.round.id: slot.round for slot in slots}.values())


def _any_takes(rules: GameRules, steps: Iterable[Step], action: type[Action]) -> bool:
    return any(
        action in step.handles or any(action in m.handles for m in rules.moves.get(step.name, ()))
        for step in steps
    )


def _missing_steps(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    rounds = _rounds(rules)
    if not (operating := [each for each in rounds if each.operating]):
        message = "no operating round is in the cycle of rounds, so companies do not operate"
        yield from at_own_rule(ruleset, [("sequence", "cycle"), ("rounds",)], message, "no-step")
        return
    steps = [step for each in rounds for stage in (*each.stages, each.anytime) for step in stage]
    places = [("rounds", operating[0].id, "steps"), ("sequence", "cycle")]
    for action, does in _NEEDED.items():
        if not _any_takes(rules, steps, action):
            yield from at_own_rule(ruleset, places, f"no step {does}", "no-step")


def _lost_revenue(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """A turn's revenue lasts from the step that earns it to the next that pays it."""
    rounds = _rounds(rules)
    if not _any_takes(rules, (step for each in rounds for step in each.stages[TURNS]), RunRoutes):
        return
    for each in rounds:
        turn = [
            a
            for step in each.stages[TURNS]
            for a in (RunRoutes, Dividend)
            if _any_takes(rules, [step], a)
        ]
        for before, action, after in zip([None, *turn], turn, [*turn[1:], None], strict=False):
            if action is RunRoutes and after is not Dividend:
                message = "no dividend step follows the running of trains, so the revenue vanishes"
            elif action is Dividend and before is not RunRoutes:
                message = "a dividend step has no new run before it, so it has nothing to pay"
            else:
                continue
            advice = "put one dividend step after each routes step"
            at = [("rounds", each.id, "steps")]
            yield from at_own_rule(ruleset, at, message, "lost-revenue", advice)


def _operating_order(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """Puts in order two companies of each kind that have started at one price."""
    space = next(iter(rules.market.pars.values()))
    kinds: dict[str, list[Company]] = {}
    for name, charter in rules.corporations.items():
        n, kind = charter.number, ruleset.need("corporations")[name]["kind"]
        place = (space.price, space.row, space.column, n, space.price)
        company = Company(name, kind, *place, n, n, shares_in_player_hands=1, seat=1)
        kinds.setdefault(kind, []).append(company)
    for companies in kinds.values():
        try:
            list(rules.order.policy.order(Companies(tuple(companies[:2]), (), 2)))
        except RuleError as error:
            message = f"an operating round can come to a stop: {error.reason}"
            at = [("operating_order",), ("corporations", companies[0].id, "kind")]
            yield from at_own_rule(ruleset, at, message, "stuck", severity="error")
            return


def _fixed_prices(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    market, drop = rules.market, rules.shares.drop

    def leads_nowhere(direction: str) -> bool:
        return all(market.beside(space, direction) == space for space in market.spaces.values())

    if drop and leads_nowhere(drop.direction):
        message = f"a sale can never lower a price: no marker can move {drop.direction}"
        advice = "on a market of one row, write sale_price_drop: {direction: left}"
        at = [("market", "rows"), ("sale_price_drop",)]
        yield from at_own_rule(ruleset, at, message, "fixed-price", advice)
    rise = ruleset.get("sold_out_move", {})
    if rise.get("move") == "up" and rise.get("at_top") != "right" and leads_nowhere("up"):
        message = "being sold out can never raise a price: no marker can move up"
        advice = "on a market of one row, write sold_out_move: {at_top: right}"
        at = [("market", "rows"), ("sold_out_move",)]
        yield from at_own_rule(ruleset, at, message, "fixed-price", advice)


def _dear_privates(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    dearest = max(rules.privates.values(), key=lambda private: private.price, default=None)
    if dearest and dearest.price > rules.starting_cash > 0:
        message = f"{dearest.id} costs {dearest.price}, which is more than a player starts with"
        at = [("privates", dearest.id, "price"), ("starting_cash",)]
        yield from at_own_rule(ruleset, at, message, "dear-private")


def _no_end(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    end, zones = rules.end, {zone for space in rules.market.spaces.values() for zone in space.zones}
    by_bank = end.bank_floor is not None and (end.bank_in_operating or end.bank_elsewhere)
    by_market = end.top_of_market and "ends_game" in zones
    if not (by_bank or by_market or rules.sequence.cycles):
        message = "neither the bank, the market nor a number of rounds ends the game"
        advice = "give it a bank_size that can run out, or sequence: {cycles: N}"
        at = [("bank_size",), ("bank_break_in_or",), ("top_of_market",), ("sequence", "cycles")]
        yield from at_own_rule(ruleset, at, message, "no-end", advice)
