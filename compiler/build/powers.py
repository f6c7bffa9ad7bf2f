"""Builds powers: a trigger, a condition and an effect."""

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Condition, Effect, Power
from rules18xx.engine.game.rules import Moment


def build_powers(powers: Terms) -> tuple[Power, ...]:
    """The powers of one bearer, each in the name of the rule key that it is written under."""
    built = [power.attempt(_power) for power in powers.entries().values()] if powers.has() else []
    return tuple(filter(None, built))


def build_events(terms: Terms) -> tuple[Power, ...]:
    """The title's own powers: those that its rule keys stand for, then its `events`."""
    implied = [power for build in registry.title_powers.all().values() for power in build(terms)]
    return (*implied, *build_powers(terms.at("events")))


def power_at(when: Moment, rule: str, effect: Effect) -> Power:
    """A power that takes effect at a moment."""
    trigger = "phase_starts" if when.phase else "first_train"
    return Power(rule, frozenset({trigger}), effect, Condition(phase=when.phase, train=when.train))


def _power(power: Terms) -> Power | None:
    build = power.choice("do.kind", registry.effect.all())
    if not power.says("do.kind", *registry.effect.all()):
        power.value()
        return None
    effect, triggers = build(power.at("do")), power.names("when")
    condition, uses = _condition(power), power.value("uses")
    if effect is None:
        return None
    for trigger in triggers:
        if not effect.answers(trigger):
            power.mistake(f'{power.value("do.kind")} does nothing with "when: {trigger}"', "when")
    return Power(str(power.path[0]), frozenset(triggers), effect, condition, uses)


def _condition(power: Terms) -> Condition:
    test = power.at("if")
    owner = test.word("owner", "player", "corporation") if test.has("owner") else None
    return test.into(Condition, owner=owner) if test.has() and test.part("") else Condition()
