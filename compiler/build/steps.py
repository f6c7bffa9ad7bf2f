"""The registry of steps: each name that a round may list, and how it is built from the rules."""

from collections.abc import Callable
from typing import NamedTuple

from rules18xx.compiler.build.launching import (
    headquarters_step,
    issue_step,
    launch_rules,
    leadoff_step,
    merger_step,
    with_headquarters,
)
from rules18xx.compiler.build.values import moment
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.deal import DealPrivates
from rules18xx.engine.mechanics.opening.waterfall import WaterfallAuction
from rules18xx.engine.mechanics.operating.dividend import PartialPayout, PayDividend, PayoutMove
from rules18xx.engine.mechanics.operating.forced_train import Emergency, WindingUp
from rules18xx.engine.mechanics.operating.private_buying import (
    BuyIn,
    BuyPrivates,
    LastCall,
    PrivateIncome,
)
from rules18xx.engine.mechanics.operating.routes import RunTrains
from rules18xx.engine.mechanics.operating.stations import HomeStations, PlaceStations
from rules18xx.engine.mechanics.operating.track import LayTrack, TileLays
from rules18xx.engine.mechanics.operating.train_buying import BuyTrains, TrainTrading
from rules18xx.engine.mechanics.powers.use import UsePowers
from rules18xx.engine.mechanics.stock.charter_auction import ReplayWithoutLaunch, TradeOrLaunch
from rules18xx.engine.mechanics.stock.sold_out import SoldOutRise
from rules18xx.engine.mechanics.stock.trading import PrivateTrade, TradeShares

IN_PLAYER_TURN = (("players", "steps"),)
IN_OPERATING_TURN = (("operating", "steps"),)


class StepKind(NamedTuple):
    """`needs` are the keys that `build` requires. It gives None for a step that is left out.

    `places` are the (turns, list) of a round in which the step may stand; empty for anywhere.
    """

    build: Callable[[Ruleset], Step | None]
    needs: tuple[str, ...] = ()
    places: tuple[tuple[str, str], ...] = ()


def _auction(ruleset: Ruleset) -> Step:
    bids, unsold = ruleset.need("advance_bids"), ruleset.need("unsold_private")
    if unsold == "dealt":
        return DealPrivates()
    terms = bids if isinstance(bids, dict) else {"step": 1, "multiples": False}
    return WaterfallAuction(
        margin=terms.get("opening_margin", terms["step"]) if terms is bids else None,
        step=max(1, terms["step"]),
        multiples=bool(terms["multiples"]),
        all_bids_commit=ruleset.get("bids_commit_cash", "all") == "all",
        discount=unsold["discount"] if isinstance(unsold, dict) else 0,
    )


def _trade_shares(ruleset: Ruleset) -> Step:
    buys, trade = ruleset.need("buys_per_turn"), ruleset.get("private_player_trade")
    step = TradeShares(
        order=ruleset.need("stock_turn_order"),
        split_sales=ruleset.get("split_sales", True),
        sell_just_bought=ruleset.get("sell_just_bought") != "forbidden",
        multi_buy=buys["multi_buy"] if isinstance(buys, dict) else "none",
        chosen_par=ruleset.need("starting_price") == "chosen_par",
        private_trade=PrivateTrade(trade["first_round"]) if isinstance(trade, dict) else None,
        sells_down_past_pool=ruleset.get("sell_down") == "past_pool_limit",
    )
    return step if step.chosen_par else TradeOrLaunch(step, launch_rules(ruleset))


def _sold_out_rise(ruleset: Ruleset) -> Step:
    rule = ruleset.need("sold_out_move")
    return SoldOutRise(rule["move"] == "up", None if rule["at_top"] == "stay" else rule["at_top"])


def _buy_in(ruleset: Ruleset) -> BuyIn | None:
    rule = ruleset.get("private_buy_in")
    if not isinstance(rule, dict) or ruleset.get("company_purchases") == "none":
        return None
    least, most = rule.get("min_percent", 100), rule.get("max_percent", 100)
    return BuyIn(moment(rule["from"]), moment(rule["until"]), least, most)


def _track(ruleset: Ruleset) -> Step:
    rule = ruleset.need("tile_lays")
    lays = TileLays() if rule == 1 else TileLays(rule["tiles"], rule.get("upgrades", "alone"))
    return LayTrack(lays, _buy_in(ruleset))


def _station(ruleset: Ruleset) -> Step:
    count = ruleset.need("tokens_per_turn")
    from_home = ruleset.need("token_reach") == "connected_to_home"
    step = PlaceStations(None if count == "unlimited" else count, from_home)
    return with_headquarters(ruleset, step)


def _routes(ruleset: Ruleset) -> Step:
    return RunTrains(best_required=ruleset.get("best_revenue_required") == "required")


def _dividend(ruleset: Ruleset) -> Step:
    rule = ruleset.need("dividend_move")
    sizes = ("one_space", "two_spaces", "three_spaces", "four_spaces", "five_spaces")
    levels = [] if rule == "none" else [rule[size] for size in sizes]
    thresholds = tuple(0 if level == "any" else level for level in levels if level != "never")
    part, partial = ruleset.get("partial_payout"), None
    if isinstance(part, dict):
        rounding = part.get("rounding", "bank")
        partial = PartialPayout(
            part["percent"], rounding, "stays" if rule == "none" else rule["half_payout"]
        )
    return PayDividend(
        partial=partial,
        treasury=ruleset.need("treasury_dividends"),
        payout_move=PayoutMove(thresholds, ruleset.get("small_payout_restacks", False)),
        withhold_moves=ruleset.need("withhold_move") == "left",
        routeless_falls=ruleset.get("no_route_move") != "stays",
    )


def _trains(ruleset: Ruleset) -> Step:
    trade, forced = ruleset.need("train_trading"), ruleset.need("forced_train")
    trading = None
    if isinstance(trade, dict):
        cap = {"face": 1, "twice_face": 2}.get(trade["max_price"])
        trading = TrainTrading(trade.get("min_price", 1), cap, moment(trade["from"]))
    duty, sales = ruleset.need("must_own_train"), ruleset.get("emergency_sales", {})
    must_own = dict.fromkeys(ruleset.need("certificates"), duty)
    must_own["minor"] = ruleset.get("minor_must_own_train", duty)
    emergency = Emergency(
        cheapest_only=forced["choice"] == "cheapest",
        from_company=forced["from_company"],
        keep_presidency=sales.get("keep_presidency", "buyer"),
        once_per_company=sales.get("once_per_company", False),
        prices_hold=sales.get("price_drop") == "afterwards",
        one_step=sales.get("one_step", False),
        stock_round_limits=sales.get("stock_round_limits", True),
        winding_up=_winding_up(ruleset),
    )
    return BuyTrains(
        trading,
        must_own,
        emergency,
        trade_in_to_pool=ruleset.get("traded_in_train") != "removed",
        trade_in_at_limit=ruleset.get("trade_in_at_limit", True),
        closes_trainless=ruleset.get("trainless_penalty") == "liquidated",
    )


def _winding_up(ruleset: Ruleset) -> WindingUp | None:
    may_agree = ruleset.need("bankruptcy") == "ends_game_unless_agreed"
    if not may_agree or ruleset.get("after_bankruptcy") != "companies_close":
        return None
    by_default = ruleset.get("bankruptcy_default") == "play_on"
    return WindingUp(by_default, **ruleset.get("bankrupt_assets", {}))


STEPS: dict[str, StepKind] = {
    "waterfall_auction": StepKind(
        _auction, ("privates", "advance_bids", "unsold_private"), (("once", "steps"),)
    ),
    "deal_privates": StepKind(lambda _: DealPrivates(), ("privates",), (("once", "steps"),)),
    "trade_shares": StepKind(
        _trade_shares, ("stock_turn_order", "buys_per_turn", "starting_price"), IN_PLAYER_TURN
    ),
    "sold_out_rise": StepKind(_sold_out_rise, ("sold_out_move",)),
    "private_income": StepKind(lambda _: PrivateIncome()),
    "home_stations": StepKind(
        lambda _: HomeStations(), (), (("operating", "before"), *IN_OPERATING_TURN)
    ),
    "track": StepKind(_track, ("tile_lays",), IN_OPERATING_TURN),
    "station": StepKind(_station, ("tokens_per_turn", "token_reach"), IN_OPERATING_TURN),
    "routes": StepKind(_routes, (), IN_OPERATING_TURN),
    "dividend": StepKind(
        _dividend, ("dividend_move", "treasury_dividends", "withhold_move"), IN_OPERATING_TURN
    ),
    "trains": StepKind(
        _trains,
        ("train_trading", "must_own_train", "forced_train", "bankruptcy"),
        IN_OPERATING_TURN,
    ),
    "last_call": StepKind(lambda ruleset: LastCall(_buy_in(ruleset)), (), IN_OPERATING_TURN),
    "buy_privates": StepKind(
        lambda ruleset: BuyPrivates(_buy_in(ruleset)), (), (("operating", "anytime"),)
    ),
    "replay_without_launch": StepKind(
        lambda ruleset: ReplayWithoutLaunch(launch_rules(ruleset)),
        ("launch_auction",),
        (("players", "after"),),
    ),
    "leadoff_train": StepKind(leadoff_step, ("leadoff_train",), IN_OPERATING_TURN),
    "issue_or_redeem": StepKind(issue_step, ("company_sales",), IN_OPERATING_TURN),
    "merger": StepKind(merger_step, ("merger_round", "merger_decision"), (("merging", "steps"),)),
    "headquarters": StepKind(headquarters_step, (), IN_OPERATING_TURN),
    "powers": StepKind(lambda _: UsePowers()),
}
