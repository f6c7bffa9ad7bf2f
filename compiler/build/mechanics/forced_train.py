"""Builds the duty to own a train, and the raising of money for one."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.debts import ForcedSales
from rules18xx.engine.mechanics.operating.forced_train import ForcedTrain

_DUTIES = ("always", "if_route", "if_affordable", "first_turn", "never")


def _duty_to_own(terms: Terms) -> dict[str, str]:
    """When each kind of company must own a train."""
    kinds = terms.ruleset.get("certificates", ())
    minors = terms.only_if("minor" in kinds, "no kind of company is named minor")
    duties = dict.fromkeys(kinds, terms.word("must_own_train", *_DUTIES))
    return duties | {"minor": minors.word("minor_must_own_train", *_DUTIES)}


def forced_train(terms: Terms) -> ForcedTrain:
    forced, duties = terms.at("forced_train"), _duty_to_own(terms)
    if terms.ruleset.state("forced_train") == "not_applicable":
        is_owed = any(duties[kind] != "never" for kind in terms.ruleset.get("certificates", ()))
        forced = forced.only_if(is_owed, "no company must own a train")
    owed = {duties[kind] for kind in terms.ruleset.get("certificates", ())}
    unaided = forced.says("help", "never")
    lapses = bool(owed - {"if_affordable", "never"}) and (
        unaided
        or terms.says("bankruptcy", "impossible", "company_fails")
        or terms.says("trainless_penalty", "insolvent", "bankrupt")
    )
    return ForcedTrain(
        must_own=duties,
        choice=forced.word("choice", "cheapest", "any", "next", "cheapest_new_or_any_used"),
        pool=forced.flag("pool"),
        only_if_short=forced.choice("help", {"always": False, "if_short": True, "never": True}),
        from_company=forced.word("from_company", "never", "up_to_face", "below_bank", "any_price"),
        same_president=forced.flag("same_president"),
        sales=forced_sales(terms),
        closes_trainless=terms.says("trainless_penalty", "liquidated"),
        lapses=lapses,
        president_helps=not unaided,
    )


def forced_sales(terms: Terms) -> ForcedSales:
    sales = terms.at("emergency_sales")
    return ForcedSales(
        keep_presidency=sales.word("keep_presidency", "buyer", "all"),
        once_per_company=sales.flag("once_per_company"),
        prices_hold=sales.says("price_drop", "afterwards"),
        one_step=sales.flag("one_step"),
        stock_round_limits=sales.flag("stock_round_limits"),
        may_close_buyer=not sales.has("may_close_buyer") or sales.flag("may_close_buyer"),
        buyer_has_operated=sales.has("buyer_has_operated") and sales.flag("buyer_has_operated"),
    )
