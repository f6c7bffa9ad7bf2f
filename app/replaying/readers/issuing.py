"""A corporation's trade in its own shares."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.issuing import IssueOrRedeem, IssueShare, RedeemShare
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Certificates, percent_of
from rules18xx.replaying.site import Site


@reads("sell_shares", IssueShare, entity="corporation")
def issue(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.memory(Certificates).issued.update(site.ids(logged, "shares"))
    yield IssueShare(site.actor(state, logged), percent_of(site, state, logged))


def _is_paid_after_the_drop(rules: GameRules) -> bool:
    terms = (part.dealing.issuing for part in rules.parts if isinstance(part, IssueOrRedeem))
    return any(each and each.price == "after_drop" for each in terms)


@reads("sell_shares", IssueShare, game=_is_paid_after_the_drop, entity="corporation")
def issue_at_the_logged_price(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site pays what the log says, so any difference is settled first."""
    step, money = current_step(state), state.rules.money
    terms = step.dealing.issuing if isinstance(step, IssueOrRedeem) else None
    if terms and logged.fields.get("share_price"):
        company = state.operating
        count = company.shares(percent_of(site, state, logged))
        paid, due = count * logged.number("share_price"), terms.proceeds(state, company, count)
        if paid != due:
            site.warn(logged, "issuing", f"the issue fetches {money(due)}, not {money(paid)}")
            state.pay(state.bank, company, paid - due)
    yield from issue(site, state, logged)


@reads("buy_shares", RedeemShare, entity="corporation")
def redeem(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, percent = site.actor(state, logged), percent_of(site, state, logged)
    site.memory(Certificates).give_back(state.corporation(by), site.ids(logged, "shares"))
    if state.to_act in state.players and state.corporation(by).president == state.to_act:
        yield RedeemShare(state.to_act, percent, by)
    else:
        yield RedeemShare(by, percent)
