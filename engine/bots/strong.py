"""The strong bot, which plays its choices out on copies of the game and judges where each leads.

It has no list of tricks: whatever the engine offers in a stock or operating turn is tried. Its
effort is a count of positions, so a seed repeats.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rules18xx.engine.bots import quick
from rules18xx.engine.bots.building import best_home
from rules18xx.engine.bots.holdings import to_float
from rules18xx.engine.bots.offers import Offers, only
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.bots.standing import Standing
from rules18xx.engine.bots.surveying import best_lay
from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import (
    Action,
    Bankrupt,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    Dividend,
    LayTile,
    Par,
    Pass,
    PlaceStation,
    RunRoutes,
    SellShares,
)
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.play import apply
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.issuing import IssueShare, RedeemShare

# A habit is overruled only where all that it achieves shows in cash, shares and trains.
_JUDGED = (Pass, Par, BuyShare, SellShares, Dividend, BuyTrain, IssueShare, RedeemShare)
_ON_THE_MAP = (LayTile, PlaceStation, RunRoutes)
# The most positions that one decision may try.
_EFFORT = 150
# How much better than its habit another action must look.
_MARGIN, _OPERATING_MARGIN, _SALE_MARGIN = 60, 120, 120
# The most actions in one turn after which it still searches, so that it cannot go round in circles.
_PATIENCE = 20


def choose(view: Outlook, actions: Offers) -> Action:
    """Its habit, unless another action leaves it further ahead."""
    state, usual = view.state, quick.choose(view, actions)
    company, round_ = state.corporations.get(state.to_act or ""), state.cursor.round
    if company and LayTile in actions.kinds and isinstance(usual, LayTile | Pass):
        usual = best_lay(view, company, actions) or usual
    if state.interrupts or not (round_.stock or round_.operating) or not isinstance(usual, _JUDGED):
        return usual
    if view.actions_in_turn > _PATIENCE or state.to_act != state.cursor.actor:
        return usual
    others = [each for each in _candidates(view, state, actions) if each != usual]
    if not others:
        return usual
    search = _Search(view)
    best: Action = usual
    most = search.lead(state, usual) + (_MARGIN if round_.stock else _OPERATING_MARGIN)
    for action, lead in search.leads(others):
        lead -= _SALE_MARGIN * isinstance(action, SellShares)
        if lead > most:
            best, most = action, lead
    return best


def _candidates(view: Outlook, state: State, actions: Offers) -> Iterator[Action]:
    """What it may do without a rival's consent, apart from building."""
    player = view.decider()
    pars = only(Par, actions)
    home = pars and best_home(view, player, list(dict.fromkeys(par.corporation for par in pars)))
    for action in actions.but(_ON_THE_MAP):
        if isinstance(action, BuyTrain) and action.source in state.corporations:
            is_open = state.corporations[action.source].president == player
        elif isinstance(action, BuyPrivate):
            is_open = state.privates[action.private].owner == player
        elif isinstance(action, Par):
            is_open = action.corporation == home
        else:
            is_open = not isinstance(action, Bankrupt)
        if is_open:
            yield action


class _Search:
    """The look-ahead for one decision."""

    def __init__(self, view: Outlook) -> None:
        self._view, self._standing, self._effort = view, Standing(view), _EFFORT

    def _after(self, state: State, action: Action) -> State:
        """On a copy that has lost the game's seed, and with it all that is still to be drawn."""
        self._effort -= 1
        trial = state.copy()
        trial.seed, trial.draws, trial.log = 0, {}, None
        apply(trial, action)
        return trial

    def _is_own(self, trial: State, private: str) -> bool:
        return trial.privates[private].owner == self._view.decider()

    def _is_on_turn(self, trial: State) -> bool:
        real = self._view.state
        is_same = (trial.cursor.label, trial.cursor.actor) == (real.cursor.label, real.cursor.actor)
        return is_same and trial.to_act == real.to_act and not trial.interrupts

    def leads(self, actions: Sequence[Action]) -> Iterator[tuple[Action, float]]:
        """Each action with the lead that it brings, for as long as the effort lasts."""
        state, sales = self._view.state, []
        for action in actions:
            if self._effort > 0:
                trial = self._after(state, action)
                lead = self._standing.lead(trial)
                yield action, max([lead, *self._sequels(trial, action)])
                if isinstance(action, SellShares) and state.cursor.round.stock:
                    sales.append((lead, action))
        if sales:
            yield from self._ventures(sales)

    def lead(self, state: State, action: Action, purchases: int = 2) -> float:
        """The lead after an action, and after the best of what could follow it in the turn."""
        trial = self._after(state, action)
        return max([self._standing.lead(trial), *self._sequels(trial, action, purchases)])

    def _sequels(self, trial: State, action: Action, purchases: int = 2) -> Iterator[float]:
        """The leads from a share bought after a sale, or from trains and a private bought next."""
        if self._effort <= 0 or not self._is_on_turn(trial):
            return
        if trial.cursor.round.stock:
            if isinstance(action, SellShares) and (share := self._best_share(trial)):
                yield self.lead(trial, share)
        elif current_step(trial).name == "trains":
            offers, purchases = Offers(trial), purchases - isinstance(action, BuyTrain)
            for buy in only(BuyTrain, offers) if purchases > 0 else ():
                if buy.source not in trial.corporations:
                    yield self.lead(trial, buy, purchases)
            owned = (buy for buy in only(BuyPrivate, offers) if self._is_own(trial, buy.private))
            if dearest := max(owned, key=lambda buy: buy.price, default=None):
                yield self.lead(trial, dearest, 0)

    def _best_share(self, trial: State) -> BuyShare | None:
        def gain(buy: BuyShare) -> float:
            price = shares.share_price(trial, trial.corporations[buy.corporation], buy.source)
            return self._standing.share(trial, buy.corporation) - price

        return max(only(BuyShare, Offers(trial)), key=gain, default=None)

    def _ventures(self, sales: list[tuple[float, SellShares]]) -> Iterator[tuple[Action, float]]:
        """Sells what it misses least, block by block, to start a company at each price in turn."""
        view = self._view
        state, player = view.state, view.decider()
        names = [c.id for c in state.corporations.values() if not c.started and c.kind.priced]
        has_bought = any(not isinstance(each, SellShares) for each in shares.TRADES.get(state))
        if not names or has_bought or view.rounds_left() < 2:
            return
        company, now = (
            state.corporations[best_home(view, player, names)],
            self._standing.lead(state),
        )
        count = max(to_float(state, company), company.kind.president_shares)

        def raised(sale: SellShares) -> int:
            sold = state.corporations[sale.corporation]
            return sold.value(sold.shares(sale.percent))

        ranked = sorted(sales, key=lambda each: (now - each[0]) / max(1, raised(each[1])))
        prices = sorted(par_spaces(state, company))
        for price in dict.fromkeys(prices[:1] + prices[len(prices) // 2 :: 2] + prices[-1:]):
            plan, short = dict[str, SellShares](), price * count - state.players[player].cash
            for _, sale in ranked:
                earlier = plan.get(sale.corporation)
                if short > 0 and (earlier is None or earlier.percent < sale.percent):
                    short -= raised(sale) - (raised(earlier) if earlier else 0)
                    plan[sale.corporation] = sale
            if plan and short <= 0:
                line = [*plan.values(), Par(player, company.id, price)]
                if (trial := self._along(line)) is not None:
                    yield line[0], self._standing.lead(trial)

    def _along(self, line: Sequence[Action]) -> State | None:
        """The position after these actions, if all are legal in this turn."""
        trial = self._view.state
        for action in line:
            if not (self._is_on_turn(trial) and action in Offers(trial)):
                return None
            trial = self._after(trial, action)
        return trial
