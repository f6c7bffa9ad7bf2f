"""The acquisition round: each company comes up once, the cheapest first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lending, market
from rules18xx.engine.game.actions import Action, BidForCompany, Choose, Pass
from rules18xx.engine.game.facts import GAME_FACTS, NONE, Facts
from rules18xx.engine.game.lending import RepayLoan, TakeLoan
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.mechanics.companies.acquisition import sale as sales
from rules18xx.engine.mechanics.companies.acquisition.sale import RULE, Sale
from rules18xx.engine.mechanics.companies.acquisition.zones import ClosedZones

SALE = Note[Sale | None]("round", "company_sale", None)
_QUEUE = Note[tuple[str, ...]]("round", "for_sale", ())
_ZONES = Note[Mapping[str, str | None] | None]("game", "zones_after_operating", None)
_LAST_PRESIDENTS = Note[Mapping[str, str]]("game", "bankrupt_presidents", {})


@frozen
class OfferForSale(Action):
    """Puts a corporation that the player runs up for auction."""

    name = "offer_for_sale"
    corporation: str


def _zone(company: Corporation) -> str | None:
    return min(market.FAILING & company.space.zones, default=None) if company.space else None


def _seats(state: State, target: Corporation, after: bool = False) -> list[str]:
    player = target.president or _LAST_PRESIDENTS.get(state).get(target.id, state.priority)
    return state.seats_after(player) if after else state.seats_from(player)


@frozen
class Acquisitions(Step):
    """Companies are auctioned to one another: those that are failing, and those that are offered.

    One that has entered its zone since the last operating round waits for the next such round.
    """

    name = "acquisitions"
    handles = (OfferForSale, BidForCompany, Choose, TakeLoan, RepayLoan)
    step: int

    def parts(self) -> Iterable[object]:
        return (ClosedZones(),)

    @on("operating_round_ends")
    def note_zones(self, state: State, event: Event) -> None:
        _ZONES.set(state, {each.id: _zone(each) for each in state.corporations.values()})

    @on("bankrupt")
    def note_presidencies(self, state: State, event: Event) -> None:
        run = {c.id: c.president for c in state.corporations.values() if c.president}
        _LAST_PRESIDENTS.set(state, {**_LAST_PRESIDENTS.get(state), **run})

    @on("player_out")
    def go_on_without(self, state: State, event: Event) -> None:
        if (sale := SALE.get(state)) is None or sale.stage not in ("offer", "bidding"):
            return
        if sale.kind != "liquidation" and market.in_liquidation(state.corporations[sale.target]):
            self._proceed(state, None)
        else:
            rest = tuple(player for player in sale.bidders if player != event.player)
            self._proceed(state, sale._replace(bidders=rest))

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        sale = SALE.get(state)
        return facts | {"for_sale": sale.target if sale else NONE}

    def begin(self, state: State) -> None:
        _QUEUE.set(state, tuple(c.id for c in reversed(by_market(state.corporations.values()))))
        self._proceed(state, None)

    def least(self, state: State, sale: Sale) -> int:
        """The lowest bid that may be made now."""
        if sale.price or sale.kind != "voluntary":
            return sale.price + self.step
        target = state.corporations[sale.target]
        worth = target.value(target.kind.shares)
        return max(self.step, worth + -worth % self.step)

    def _able(self, state: State, sale: Sale, players: Iterable[str]) -> tuple[str, ...]:
        least = self.least(state, sale)
        return tuple(player for player in players if sales.buyers(state, sale, player, least))

    def _proceed(self, state: State, sale: Sale | None) -> None:
        """Plays on, from sale to sale, until somebody has a decision to make."""
        while sale is None or self._decider(state, sale) is None:
            if sale is not None:
                sale = self._move_on(state, sale)
            elif queue := _QUEUE.get(state):
                _QUEUE.set(state, queue[1:])
                sale = self._bring_up(state, state.corporations.get(queue[0]))
            else:
                break
        SALE.set(state, sale)
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))

    def _bring_up(self, state: State, target: Corporation | None) -> Sale | None:
        if target is None or not target.floated:
            return None
        zone, before = _zone(target), _ZONES.get(state)
        if zone and before is not None and before.get(target.id) != zone:
            return None
        if zone == market.LIQUIDATION:
            sale = Sale(target.id, "liquidation", "bidding", cash=sales.seize(state, target))
        elif zone:
            state.say(RULE, f"{target.id} is in the acquisition zone, and is put up for sale")
            sale = Sale(target.id, "acquisition", "bidding")
        else:
            sale = Sale(target.id, "voluntary", "offer")
        bidders = self._able(state, sale, _seats(state, target, after=True))
        return sale._replace(bidders=bidders) if bidders or zone else None

    def _decider(self, state: State, sale: Sale) -> str | None:
        if sale.stage == "offer":
            return state.corporations[sale.target].president
        if sale.stage == "bidding":
            return sale.bidders[0] if len(sale.bidders) > bool(sale.price) else None
        if sale.stage == "buyer":
            able = sales.buyers(state, sale, sale.bidders[0], sale.price)
            return sale.bidders[0] if len(able) > 1 else None
        buyer, terms = state.corporations[sale.buyer], lending.terms(state)
        if terms is None:
            return None
        if sale.stage == "borrowing":
            return buyer.id if terms.room(state, buyer) else None
        return buyer.id if sale.unpaid and buyer.cash >= terms.amount else None

    def _move_on(self, state: State, sale: Sale) -> Sale | None:
        """Leaves a stage in which nothing more is to be decided."""
        if sale.stage == "bidding" and sale.price:
            return sale._replace(stage="buyer")
        if sale.stage == "buyer":
            buyer = sales.buyers(state, sale, sale.bidders[0], sale.price)[0]
            return sales.hand_over(state, sale, buyer)
        if sale.stage == "borrowing":
            return sales.repay_excess(state, sale)
        if sale.stage == "repaying" or sale.kind == "liquidation":
            sales.complete(state, sale, _seats(state, state.corporations[sale.target]))
        return None

    def waiting(self, state: State) -> str | None:
        sale = SALE.get(state)
        return sale and self._decider(state, sale)

    def actions(self, state: State) -> Iterator[Action]:
        sale, by = SALE.get(state), state.to_act or ""
        assert sale is not None
        if sale.stage == "offer":
            yield OfferForSale(by, sale.target)
        elif sale.stage == "bidding":
            least = self.least(state, sale)
            able = [sales.means(state, sale, each) for each in sales.buyers(state, sale, by, least)]
            for price in sorted({least, *(most - most % self.step for most in able)}):
                bid = BidForCompany(by, sale.target, price)
                if allowed(self._objections_to_bid(state, sale, bid)):
                    yield bid
        elif sale.stage == "buyer":
            yield from (Choose(by, each.id) for each in sales.buyers(state, sale, by, sale.price))
        else:
            yield TakeLoan(by) if sale.stage == "borrowing" else RepayLoan(by)

    def _objections_to_bid(
        self, state: State, sale: Sale, bid: BidForCompany
    ) -> Iterator[RuleError]:
        least, money = self.least(state, sale), state.rules.money
        if bid.corporation != sale.target:
            yield RuleError(RULE, f"the auction is for {sale.target}")
        if bid.price < least or bid.price % self.step:
            yield RuleError(RULE, f"a bid is at least {money(least)}, in {money(self.step)}s")
        if bid.price > least and bid.by == state.corporations[sale.target].president:
            yield RuleError(RULE, f"the president of {sale.target} may bid only {money(least)}")
        if not sales.buyers(state, sale, bid.by, bid.price):
            yield RuleError("cash", f"no company of {bid.by} can pay {money(bid.price)}")

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if (sale := SALE.get(state)) and sale.stage == "buyer":
            yield RuleError(RULE, f"{state.to_act} must say which company buys {sale.target}")

    def apply(self, state: State, action: Action) -> None:
        sale, terms = SALE.get(state), lending.terms(state)
        assert sale is not None
        if isinstance(action, BidForCompany) and sale.stage == "bidding":
            state.enforce(self._objections_to_bid(state, sale, action))
            price = state.rules.money(action.price)
            state.say(RULE, f"{action.by} bids {price} for {sale.target}")
            sale = sale._replace(price=action.price)
            sale = sale._replace(bidders=(*self._able(state, sale, sale.bidders[1:]), action.by))
        elif action not in self.actions(state):
            deed = action.name.replace("_", " ")
            raise RuleError(RULE, f"the sale of {sale.target} has no place for that ({deed})")
        elif isinstance(action, OfferForSale):
            state.say(RULE, f"{action.by} offers {sale.target} for sale")
            sale = sale._replace(stage="bidding")
        elif isinstance(action, Choose):
            sale = sales.hand_over(state, sale, state.corporations[action.choice])
        elif terms and isinstance(action, TakeLoan):
            terms.take(state, state.corporations[sale.buyer])
        elif terms:
            terms.repay(state, state.corporations[sale.buyer], moves_price=False)
            sale = sale._replace(unpaid=sale.unpaid - 1)
        self._proceed(state, sale)

    def decline(self, state: State, action: Pass) -> None:
        sale = SALE.get(state)
        assert sale is not None
        state.say(RULE, f"{action.by} passes (the sale of {sale.target})")
        if sale.stage == "bidding":
            self._proceed(state, sale._replace(bidders=sale.bidders[1:]))
        else:
            self._proceed(state, self._move_on(state, sale))
