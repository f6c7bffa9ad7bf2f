"""Builds the effects that hand out cash or trains, or cut the price of a train."""

from rules18xx.compiler.build.powers import warn_unless_told_of_corporation
from rules18xx.compiler.build.registry import borne_by, effect, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers import grants

plain_effects("privates", "corporations", give_train=grants.GiveTrain)


@effect("give_cash")
def give_cash(do: Terms) -> Effect:
    to = do.word("to", "owner", "company", "president", "tied")
    if to == "company":
        warn_unless_told_of_corporation(do)
    else:
        borne_by(do, "privates", "corporations")
    return do.into(
        grants.GiveCash,
        to=to,
        times=do.word("times", "once", "par"),
        by_train=tuple((do.value("by_train") or {}).items()),
        by_phase=tuple((do.value("by_phase") or {}).items()),
    )


@effect("train_discount")
def train_discount(do: Terms) -> Effect:
    if do.above.names("when") != ("trains_step",):
        do.above.mistake('a train_discount needs "when: [trains_step]"', "when")
    return borne_by(do, "privates").into(grants.TrainDiscount)
