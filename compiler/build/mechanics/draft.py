"""Builds the opening draft."""

from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.draft import Draft

_ORDERS = ("seats", "reverse", "snake", "rotating", "reverse_then_forward")


@step("draft", IN_OPENING)
def draft(terms: Terms) -> Step | None:
    if (rule := terms.part("draft")) is None:
        terms.mistake('the step draft needs the rule "draft"', "rounds")
        return None
    rule.word("of", "privates")
    hidden, operates = rule.flag("hidden"), rule.word("all_pass", "removed", "operate") == "operate"
    secret = rule.only_if(hidden, "the draft is face up")
    extra, blanks = secret.value("extra_cards") or 0, secret.flag("blanks")
    paid = rule.word("paid", "at_once", "at_end", "free")
    face_up = rule.only_if(not hidden, "the draft is secret")
    if not operates:
        terms.says("unsold_private", "removed")
    set_aside_waterfall(terms, "the privates are drafted")
    return Draft(
        order=rule.word("order", *_ORDERS),
        hand=terms.players + extra if hidden else None,
        blanks=terms.players if blanks else 0,
        paid=paid,
        last_discount=_last_discount(terms, rule),
        picks=rule.value("picks"),
        operates=operates,
        first_must_pick=face_up.has("first_must_pick") and face_up.flag("first_must_pick"),
    )


def _last_discount(terms: Terms, rule: Terms) -> int:
    """It may be stated as `unsold_private`, which must then agree."""
    own = rule.value("last_discount")
    if terms.is_a(dict, "unsold_private") and terms.says("unsold_private.applies_to", "last"):
        stated = terms.number("unsold_private.discount")
        if own not in (None, stated):
            rule.mistake(f'"unsold_private" cuts the price by {stated}', "last_discount")
        return stated
    return own or 0


def set_aside_waterfall(terms: Terms, why: str) -> None:
    """What the rules of a waterfall say beyond this opening has no effect."""
    terms.says("advance_bids", "none"), terms.says("unsold_private", "no_discount")
    for key in ("unsold_private", "advance_bids", "bids_commit_cash"):
        terms.only_if(False, why).value(key)
