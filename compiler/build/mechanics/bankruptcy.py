"""Builds what follows a bankruptcy."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.bankruptcy import WindingUp


def winding_up(terms: Terms) -> WindingUp | None:
    """None where a bankruptcy simply ends the game."""
    may_agree = terms.choice("bankruptcy", {"ends_game": False, "ends_game_unless_agreed": True})
    if not may_agree:
        return None
    if not terms.says("after_bankruptcy", "companies_close"):
        message = "the players cannot agree to play on, since no rule says what would follow"
        terms.warn(message, "bankruptcy", 'add "after_bankruptcy: companies_close"')
        return None
    assets = terms.at("bankrupt_assets")
    return WindingUp(
        terms.says("bankruptcy_default", "play_on"),
        treasuries=assets.word("treasuries", "bank", "shareholders"),
        cash=assets.word("cash", "bank", "company"),
        shares=assets.word("shares", "pool", "treasury"),
    )
