"""Builds powers: a trigger, a condition and an effect."""

from functools import cache

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import suggest
from rules18xx.compiler.schema.forms import alternatives, load_schema
from rules18xx.engine.game.powers import TIED, Condition, Effect, Power
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.windows import WINDOWS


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


def warn_unless_told_of_corporation(do: Terms) -> None:
    """For an effect that acts on the corporation that its event is about."""
    for trigger in do.above.names("when"):
        if "corporation" not in _told_by_triggers().get(trigger, ["corporation"]):
            message = f'{do.value("kind")} has no effect: "when: {trigger}" tells of no corporation'
            do.above.warn(message, "when")


def _power(power: Terms) -> Power | None:
    builders = registry.effect.all()
    if not power.says("do.kind", *builders):
        power.word("do.kind", *builders), power.value()
        return None
    kind = power.value("do.kind")
    effect, triggers = builders[kind](power.at("do")), power.names("when")
    condition, uses = _condition(power), power.value("uses")
    if effect is None:
        return None
    for trigger in triggers:
        if not effect.answers(trigger):
            power.mistake(f'{kind} does nothing with "when: {trigger}"', "when")
    _warn_of_idle_parts(power, triggers, condition)
    for field in ("per_round", "used_by", "outlives"):
        if power.path[0] != "privates" and power.has(field):
            power.warn(f'"{field}" is only for the power of a private', field)
    return Power(
        rule=str(power.path[0]),
        when=frozenset(triggers),
        effect=effect,
        condition=condition,
        uses=uses,
        name=str(power.path[-1]),
        per_round=power.value("per_round"),
        lent=power.has("used_by") and power.choice("used_by", {"owner": False, "companies": True}),
        outlives=bool(power.value("outlives")),
    )


def _condition(power: Terms) -> Condition:
    if not power.has("if") or (test := power.part("if")) is None:
        return Condition()
    owner = test.word("owner", "player", "corporation") if test.has("owner") else None
    return test.into(Condition, copy=test.value("copy"), owner=owner)


def _warn_of_idle_parts(power: Terms, triggers: tuple[str, ...], condition: Condition) -> None:
    """Parts of a power that its bearer or its triggers leave with nothing to act on."""
    bearer, chosen = power.path[0], not set(WINDOWS).isdisjoint(triggers)
    if chosen and "powers" not in listed_steps(power):
        power.warn("this power cannot be used, since no round lists the step powers", "when")
    if power.has("uses") and not chosen:
        power.warn('"uses" has no effect: only a use that its owner chooses is counted', "uses")
    if bearer == "events" and condition.owner:
        power.warn("this power never acts, since a title's event has no owner", "if.owner")
    if bearer == "corporations" and condition.owner == "player":
        power.warn("this power never acts, since its owner is a corporation", "if.owner")
    if bearer != "privates" and condition.corporation == TIED:
        power.warn("only a private is tied to a corporation", "if.corporation")
    for step in condition.steps:
        if step not in (known := registry.steps.all()):
            message = f"play is never in the step {step}, since there is none of that name"
            power.warn(message, "if.steps", suggest(step, known))
    told = _told_by_triggers()
    for field in sorted({field for fields in told.values() for field in fields}):
        silent = [name for name in triggers if name in told and field not in told[name]]
        if silent and power.has(f"if.{field}"):
            result = "is ignored" if silent[0] in ("always", *WINDOWS) else "never holds"
            message = f'this condition {result}, since "when: {silent[0]}" tells of no {field}'
            power.warn(message, f"if.{field}")


@cache
def _told_by_triggers() -> dict[str, list[str]]:
    """The fields of a condition that each trigger's event has (`x-tells`). A window has none."""
    forms = alternatives(load_schema("rules/powers.json#/$defs/trigger"))
    told = {form["const"]: form["x-tells"] for form in forms if "x-tells" in form}
    return told | {window: [] for window in ("always", *WINDOWS)}
