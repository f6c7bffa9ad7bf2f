"""Builds the companies that come with a private."""

from rules18xx.compiler.build.registry import effect, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.opening.tied_minors import FoldCompany, GiveCompany

plain_effects("privates", fold_company=FoldCompany)


@effect("give_company")
def give_company(do: Terms) -> Effect | None:
    name = do.name("corporation")
    if do.path[0] != "privates":
        do.mistake("only a private can come with a company", "kind")
        return None
    kind = do.ruleset.get("corporations", {}).get(name, {}).get("kind")
    if do.ruleset.get("certificates", {}).get(kind, {}).get("priced"):
        do.mistake(f"{name} has a share price: give its presidency instead", "corporation")
    _read_acquisition(do.title)
    return GiveCompany(str(do.path[1]), name)


def _read_acquisition(terms: Terms) -> None:
    """Buying the private buys the company, so `acquisition` runs where it says just that."""
    if not (terms.is_a(dict, "acquisition") and terms.says("acquisition.by", "purchase")):
        return
    rule, buy_in = terms.at("acquisition"), terms.ruleset.get("private_buy_in")
    rule.says("target", "minor"), rule.says("when", "operating_turn")
    if isinstance(buy_in, dict):
        if buy_in.get("max_percent") == 100:
            rule.says("price", "up_to_face")
        phases = terms.ruleset.get("phases", {})
        until = buy_in.get("until")
        last = (id_ for id_, p in phases.items() if until in (p.get("starts_on"), {"phase": id_}))
        rule.says("until_phase", *last)
