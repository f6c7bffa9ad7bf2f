"""Whether a game that builds can work, judged from its built rules without playing it.

Only what a user's file brings about is doubted: a published title may be odd on purpose.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from rules18xx.compiler.checks.files import at_own_rule
from rules18xx.compiler.checks.ground import unknown_ground, unusable_powers
from rules18xx.compiler.checks.spans import empty_spans
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.mentions import mentions
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action, BuyTrain, Dividend, RunRoutes
from rules18xx.engine.game.flow import TURNS
from rules18xx.engine.game.rounds import Round, Slot, Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.mechanics.operating.forced_train import ForcedTrain
from rules18xx.engine.mechanics.operating.private_buying import PrivateIncome
from rules18xx.engine.mechanics.powers.share_grants import GivePresidency
from rules18xx.engine.mechanics.stock.availability import Availability
from rules18xx.engine.mechanics.stock.bid_start.auction import OpeningBid
from rules18xx.engine.order import Company
from rules18xx.engine.order import Round as Companies
from rules18xx.engine.words import joined

_NEEDED: dict[type[Action], str] = {
    BuyTrain: "buys trains, so the phase never changes",
    RunRoutes: "runs trains, so no revenue is ever earned",
}
_ABSORBING = ("nationalisation", "acquisition", "mergers", "merger_round")


def design_problems(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    checks = (_missing_steps, _lost_revenue, _operating_order, _fixed_prices, _dear_privates)
    rounds = (_unplayed_rounds, _idle_phases, _unpaid_privates)
    idle = (_unstarted, _barred_presidencies, _idle_end_zone, unknown_ground, unusable_powers)
    yield from empty_spans(ruleset)
    for check in (*checks, _no_end, _no_room_for_a_train, *rounds, *idle):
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


def _idle_end_zone(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    if rules.end.top_of_market is None and ruleset.need("market")["zones"].get("ends_game"):
        message = 'the zone "ends_game" has no effect, since "top_of_market" is nothing'
        advice = "say when play stops, as in top_of_market: this_set"
        at = [("market", "zones", "ends_game")]
        yield from at_own_rule(ruleset, at, message, "no-effect", advice)


def _no_room_for_a_train(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """A limit that falls to 0. A kind may not yet be in the game, and a small one may have left."""
    duty = next((p for p in rules.sequence.parts() if isinstance(p, ForcedTrain)), None)
    kinds = {c.kind.name: c.kind for c in rules.corporations.values()}
    is_absorbed = any(isinstance(ruleset.get(key), dict) for key in _ABSORBING)
    for name, kind in kinds.items():
        may_have_left = is_absorbed and any(kind.shares < each.shares for each in kinds.values())
        if not duty or duty.must_own[name] == "never" or "trains" in kind.skips or may_have_left:
            continue
        for before, phase in pairwise(rules.phases.values()):
            if before.train_limit[name] and not phase.train_limit[name]:
                message = f"a {name} may own no train in phase {phase.id}, but one with none"
                message += " must buy one, so play can get stuck"
                advice = f"give a {name} a train_limit of 1 or more"
                at = [("phases", phase.id, "train_limit", name), ("certificates", name)]
                yield from at_own_rule(ruleset, at, message, "stuck", advice, "error")


def _unplayed_rounds(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """An inherited opening may be left out where there are no privates for it to sell."""
    played = {each.id for each in rules.sequence.rounds()}
    for name, written in ruleset.need("rounds").items():
        if name not in played:
            is_missed = rules.privates or written["turns"] != "once"
            message = f"the round {name} is never played, since the sequence leaves it out"
            advice = f'add it to "sequence", or write rounds: {{{name}: {{delete: true}}}}'
            at = [("rounds", name), *([("sequence",)] if is_missed else [])]
            yield from at_own_rule(ruleset, at, message, "no-effect", advice)


def _idle_phases(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """The first phase in which every operating round of the cycle is over, or has yet to begin."""
    slots = [s for s in rules.sequence.slots[rules.sequence.opening :] if s.round.operating]

    def is_due(slot: Slot, number: int) -> bool:
        first = rules.phases[slot.from_phase].number if slot.from_phase else 0
        is_over = slot.until_phase and rules.phases[slot.until_phase].number <= number
        return first <= number and not (is_over or slot.once)

    for phase in rules.phases.values() if slots else ():
        if not any(is_due(slot, phase.number) for slot in slots):
            message = f"no operating round comes again in phase {phase.id}, so companies stop there"
            yield from at_own_rule(ruleset, [("sequence", "cycle")], message, "no-step")
            return


def _unpaid_privates(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    is_paid = any(isinstance(part, PrivateIncome) for part in rules.sequence.parts())
    if not is_paid and any(private.income for private in rules.privates.values()):
        message = "the privates' income is never paid, since no round lists the step private_income"
        at = [("rounds", each.id, "before") for each in _rounds(rules) if each.operating]
        yield from at_own_rule(ruleset, [*at, ("privates",)], message, "no-effect")


def _unstarted(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """Nobody can buy into a company with no price, so some rule must hand it out."""
    auction = ruleset.get("opening_auction")
    unpriced = [name for name, charter in rules.corporations.items() if not charter.kind.priced]
    if not unpriced or (isinstance(auction, dict) and auction.get("of") == "minors"):
        return
    named = {
        (sort, name) for key in ruleset.rules for _, sort, name in mentions(key, ruleset.get(key))
    }
    if idle := [name for name in unpriced if ("corporation", name) not in named]:
        message = f"nothing starts {joined(idle)}: a company with no price cannot be bought"
        advice = "give it a price, a private with give_company, or opening_auction: {of: minors}"
        kind = rules.corporations[idle[0]].kind.name
        at = [("corporations", idle[0]), ("certificates", kind, "priced"), ("opening_auction",)]
        yield from at_own_rule(ruleset, at, message, "unstartable", advice)


def _barred_presidencies(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """Presidencies that come with a private, of companies that may not start as the game opens."""
    gifts = [
        (card.id, power.name, power.effect.corporation)
        for card in rules.privates.values()
        for power in card.powers
        if isinstance(power.effect, GivePresidency) and "first_bought" in power.when
    ]
    waits = next((p.start for p in rules.mechanics if isinstance(p, Availability)), {})
    auctioned = {p.terms.kind for p in rules.mechanics if isinstance(p, OpeningBid)}
    for private, power, name in gifts:
        if name is None:
            continue
        kind = rules.corporations[name].kind
        start = waits.get(name) or waits.get(kind.name)
        if not kind.priced:
            why, key = "it has no price", "certificates"
        elif kind.name in auctioned:
            why, key = "it is started by auction", "launch_auction"
        elif start and start.phase != next(iter(rules.phases)):
            why, key = f"it may not start before {start}", "availability"
        else:
            continue
        message = f"the first owner of {private} does not get the presidency of {name}: {why}"
        at = [("privates", private, "powers", power), (key,)]
        yield from at_own_rule(ruleset, at, message, "no-effect")
