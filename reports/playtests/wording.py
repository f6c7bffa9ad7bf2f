"""Figures and verdicts in words, the same in the terminal and on the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rules18xx.engine.bots.record import CAP, MOST_ACTIONS, MOST_OPERATING_ROUNDS, STUCK
from rules18xx.engine.words import counted
from rules18xx.reports.playtests.intervals import Estimate

if TYPE_CHECKING:
    from rules18xx.reports.playtests.results import InPlay, Measure, Outcomes, PlaytestResult

LENGTH = "operating_rounds"
FEW_GAMES = 20
FEWEST_TO_STAND_OUT = 5

_PERCENTAGES = ("earning_power", "return", "yield")
_ENDINGS = {
    "bank": "The bank breaks",
    "bankrupt": "A bankruptcy",
    "cycles": "The last cycle is played",
    "stock_market": "A price tops the market",
    "last_phase": "The last phase has come",
    "all_closed": "Every company has closed",
    "no_bids": "Nobody bids",
    "manually_ended": "The players stop by agreement",
    "idle": "No company operates",
    "stalemate": "Nobody can do anything",
    CAP: "Stopped at the cap, not by a rule",
    STUCK: "Stuck, with no action to play",
}
_BOTS = (
    "Bots are not people. They do not bargain or bluff, and they miss much that a sharp player "
    "would find. Take this as a lead for a real playtest."
)


def ending_label(reason: str) -> str:
    return _ENDINGS.get(reason, reason.replace("_", " ").capitalize())


def heading(result: PlaytestResult) -> str:
    against = f" against {result.base.label}" if result.base else ""
    label = result.outcomes.label
    if result.sweep:
        label = f"{label.rpartition(', ' + str(result.sweep_key))[0]} by {result.sweep_key}"
    return f"Playtest of {label}{against}"


def scope(result: PlaytestResult) -> str:
    games = counted(result.games, "bot game")
    each = " at each value" if result.sweep else " under each" if result.base else ""
    seats = dict.fromkeys(str(point.result.players) for point in result.sweep) or [result.players]
    bots = result.bots if len(set(result.bots)) > 1 else result.bots[:1]
    clauses = (
        f"{games}{each}{each and ', with the same seeds'}",
        f"{', '.join(map(str, seats))} players",
        bots and f"{', '.join(bots)} bots",
        result.start and f"from {result.start}",
        f"seed {result.seed}",
    )
    return "; ".join(clause for clause in clauses if clause)


def number(value: float, measure: Measure, *, signed: bool = False) -> str:
    """A figure with as many decimals as suit its measure."""
    size = max(abs(each.mean) for each in (measure.value, measure.base) if each)
    is_percentage = measure.is_rate or measure.id in _PERCENTAGES
    is_money = measure.id in ("price", "final_price", "income", "returned")
    decimals = 0 if is_percentage or is_money or size >= 100 else 1
    shown = round(value * 100 if measure.is_rate else value, decimals) + 0.0
    return f"{shown:{'+' if signed and shown else ''},.{decimals}f}{'%' * is_percentage}"


def figure(estimate: Estimate | None, measure: Measure, *, signed: bool = False) -> tuple[str, str]:
    """A mean, and its interval in brackets."""
    if estimate is None:
        return "-", ""
    mean = number(estimate.mean, measure, signed=signed)
    if estimate.low is None or estimate.high is None:
        return mean, ""
    low, high = (number(each, measure, signed=signed) for each in (estimate.low, estimate.high))
    return mean, f"({low} to {high})"


def verdict(
    own: Outcomes,
    base: Outcomes | None,
    measures: Sequence[Measure],
    of_parts: Sequence[Measure],
    in_play: InPlay | None,
    same: bool,
) -> str:
    """The finding in a sentence or two. `same` says that every pair came out exactly alike."""
    if base is None:
        reason, count = next(iter(own.endings.items()))
        commonest = f"{ending_label(reason).lower()} ({count} of {sum(own.endings.values())})"
        typical = f"The median game has {own.median_length:g} operating rounds"
        return f"{typical}. Commonest end: {commonest}."
    found = [measure for measure in measures if measure.detected]
    if not found and (moved := sum(measure.detected for measure in of_parts)):
        where = f"{counted(moved, 'measure')} of companies, privates and trains"
        return f"An effect shows in {where}, but not in the game as a whole."
    if not found and in_play and in_play.keys and not in_play.games:
        return "There is no detectable effect, but the change was never tried in these games."
    if not found:
        games = sum(own.endings.values())
        if games < FEW_GAMES and not same:
            return (
                f"Too few games to tell: there is no detectable effect in {games}, but even a "
                f"large one may need {FEW_GAMES}."
            )
        why = "every pair of games came out the same" if same else "more games may show one"
        return f"There is no detectable effect: {why}."
    length = next(measure for measure in measures if measure.id == LENGTH)
    summary = f"An effect shows in {len(found)} of {len(measures)} measures"
    if not length.detected or length.effect is None:
        return f"{summary}, but not in the game's length."
    way = "longer" if length.effect.mean > 0 else "shorter"
    return f"{summary}. Games are {way} by {abs(length.effect.mean):.1f} operating rounds."


def notes(own: Outcomes, base: Outcomes | None) -> Iterator[str]:
    """What a reader must know to weigh the figures."""
    for side in filter(None, (own, base)):
        if capped := side.endings.get(CAP):
            cap = f"{MOST_OPERATING_ROUNDS} operating rounds or {MOST_ACTIONS:,} actions"
            yield (
                f"Under {side.label}, no rule ended {capped} of the games before the cap of {cap}. "
                "They count as they stood then, so their real length is greater."
            )
        if stuck := side.endings.get(STUCK):
            yield f"Under {side.label}, {stuck} of the games got stuck: no action could be played."
    yield "Each mean is followed by its 95% confidence interval."
    if base is not None:
        yield (
            "The intervals of the differences are widened to hold all at once, so the chance of "
            "any false effect is about 5% at most. A difference counts only if its interval leaves "
            "out zero and enough pairs of games differ. A phase's arrival, or a figure of a "
            "company, private or train, is compared only where both games have it."
        )
    yield _BOTS


def sides_of(result: PlaytestResult) -> list[Outcomes]:
    """The games under the ruleset, then those under any base."""
    return [result.outcomes, *([result.base] if result.base else [])]


def examples(side: Outcomes) -> list[tuple[str, int]]:
    """Each seed worth a look, after what its game shows."""
    return [
        (ending_label(name).lower() if name in side.endings else f"{name} game", seed)
        for name, seed in side.examples.items()
    ]


def findings(result: PlaytestResult) -> list[str]:
    """Whether the change came into play, and which parts stand out."""
    if not result.sweep:
        found = [each.text for each in result.standouts] or [_none_stands_out(result)]
        return [result.in_play.text, *found] if result.in_play else found
    found = []
    for point in result.sweep:
        texts = [each.text for each in (point.in_play, *point.result.standouts) if each]
        found += [f"At {point.value}: {text}" for text in texts]
    return found


def _none_stands_out(result: PlaytestResult) -> str:
    """It claims no more than was tested: a train is held only against itself under a base."""
    if result.games < FEWEST_TO_STAND_OUT:
        return (
            f"It takes at least {FEWEST_TO_STAND_OUT} games to tell whether a company or a private "
            "is too strong."
        )
    if result.base:
        return "No company, private or train stands out because of the change."
    return "No company or private stands out. To judge a train, see its return in the table."
