"""Builds what follows a bankruptcy."""

from collections.abc import Iterator
from typing import Literal

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.debts import ForcedSales
from rules18xx.engine.game.ending import Timing
from rules18xx.engine.mechanics.operating.bankruptcy import Bankruptcy, Elimination, Ruin, WindingUp
from rules18xx.engine.mechanics.operating.forced_train import ForcedTrain

_OVER = "pool_limit_exceptions"
_LATER: dict[str, Timing] = {"this_round": "this_round", "this_set": "this_set"}


def bankruptcy(terms: Terms, duty: ForcedTrain) -> Iterator[Bankruptcy]:
    """Nothing where no president can be ruined by a train."""
    if terms.says("bankruptcy", "impossible", "company_fails"):
        return
    if found := ruin(terms, duty.sales):
        yield Bankruptcy(duty, found)


def ruin(terms: Terms, sales: ForcedSales) -> Ruin | None:
    """What becomes of a player who cannot pay; None where the player borrows instead."""
    if terms.says("bankruptcy", "debt"):
        return None
    sequels = {"ends_game": None, "ends_game_unless_agreed": _winding_up, "player_out": _out}
    sequel = terms.choice("bankruptcy", sequels | {"ends_game_later": _out})
    is_later = terms.says("bankruptcy", "ends_game_later")
    floods = terms.is_a(dict, _OVER) and terms.says(f"{_OVER}.bankruptcy", True)
    return Ruin(
        sales,
        sequel(terms) if sequel else None,
        floods_pool=floods and sequel is not _out,
        ends=terms.choice("bankruptcy_end", _LATER) if is_later else None,
    )


def _out(terms: Terms) -> Elimination:
    assets = terms.at("bankrupt_assets")
    terms.says("presidency_in_pool", "after_failure")
    in_receivership = terms.is_a(dict, "receivership")
    others = assets.only_if(not in_receivership, "they go into receivership")
    abandoned: Literal["close", "reset", "liquidate"]
    abandoned = others.word("companies", "close", "reset", "liquidate")
    return Elimination(
        shares_paid=assets.flag("shares_paid"),
        cash=assets.word("cash", "bank", "company", "rescued_company"),
        abandoned="receivership" if in_receivership else abandoned,
    )


def _winding_up(terms: Terms) -> WindingUp | None:
    """None where nothing says how play would go on."""
    if not terms.says("after_bankruptcy", "companies_close"):
        message = "the players cannot agree to play on, since no rule says what would follow"
        terms.warn(message, "bankruptcy", 'add "after_bankruptcy: companies_close"')
        terms.only_if(False, "play does not go on").value("bankrupt_assets")
        return None
    assets = terms.at("bankrupt_assets")
    return WindingUp(
        terms.says("bankruptcy_default", "play_on"),
        treasuries=assets.word("treasuries", "bank", "shareholders"),
        cash=assets.word("cash", "bank", "company"),
        shares=assets.word("shares", "pool", "treasury"),
    )
