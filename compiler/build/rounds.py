"""Builds the rounds from the steps that they list, and the sequence of rounds."""

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import quoted, suggest
from rules18xx.compiler.ruleset.ordinary import NOTHING
from rules18xx.engine.game import rounds
from rules18xx.engine.game.order import CompaniesByPrice

_STAGES = ("before", "steps", "after", "anytime")


@registry.turns("once")
def _one_turn(_: Terms) -> rounds.Turns:
    return rounds.OneTurn()


@registry.turns("operating")
def _operating_turns(_: Terms) -> rounds.Turns:
    return rounds.CorporationsInOrder()


@registry.turns("companies")
def _company_turns(_: Terms) -> rounds.Turns:
    return CompaniesByPrice()


def build_sequence(terms: Terms) -> rounds.Sequence:
    kinds = {id_: _round(terms, id_, each) for id_, each in terms.entries("rounds").items()}
    opening, cycle = terms.items("sequence.opening"), terms.items("sequence.cycle")
    listed = listed_steps(terms)
    for name, kind in registry.steps.all().items() if kinds else ():
        if kind.runs and name not in listed and terms.ruleset.get(kind.runs) not in NOTHING:
            message = f'"{kind.runs}" is run by the step {name}, which no round lists'
            terms.mistake(message, kind.runs, "cannot-run")
    cycles = terms.number("sequence.cycles", unlimited=None)
    slots = tuple(_slot(slot, kinds) for slot in (*opening, *cycle))
    return rounds.Sequence(slots, len(opening), cycles)


def listed_steps(terms: Terms) -> set[str]:
    """The name of every step that some round lists."""
    written = terms.ruleset.get("rounds", {}).values()
    return {name for round_ in written for stage in _STAGES for name in round_[stage]}


def turn_steps(terms: Terms) -> list[str]:
    """The steps of an operating turn, in order, with those that take their own places."""
    written = terms.ruleset.get("rounds", {}).values()
    turns = (each["steps"] for each in written if each["turns"] == "operating")
    return _with_implied(terms, next(turns, []))


def _with_implied(terms: Terms, written: list[str]) -> list[str]:
    names = list(written)
    for name, kind in registry.steps.all().items():
        before = kind.follows(terms) if kind.follows and names else None
        if before in names and name not in names:
            names.insert(names.index(before) + 1, name)
        elif before and (before not in names or names.index(before) > names.index(name)):
            terms.mistake(f"the step {name} must come after a step {before}", "rounds")
    return names


def _with_closing(written: list[str]) -> list[str]:
    names = list(written)
    for name, kind in registry.steps.all().items():
        places = [place for place, each in enumerate(names) if each in kind.after]
        if places and name not in names:
            names.insert(places[-1] + 1, name)
    return names


def read_unlisted_steps(terms: Terms) -> None:
    """Finds the rules that could run, had a round listed their step."""
    listed = listed_steps(terms)
    for name, kind in registry.steps.all().items():
        if name not in listed:
            terms.only_if(False, f"no round lists the step {name}").attempt(kind.build)


def _slot(slot: Terms, kinds: dict[str, rounds.Round]) -> rounds.Slot:
    if not slot.is_a(dict):
        return rounds.Slot(kinds[slot.name()], 1, None, True)
    followers = slot.items("each_followed_by") if slot.has("each_followed_by") else ()
    return rounds.Slot(
        kinds[slot.name("round")],
        times=slot.number("times", phase=None) if slot.has("times") else 1,
        from_train=slot.value("from_train"),
        in_last_cycle=slot.flag("in_last_cycle"),
        from_cycle=slot.value("from_cycle") or 0,
        from_phase=slot.value("from_phase"),
        until_phase=slot.value("until_phase"),
        once=slot.has("once") and slot.flag("once"),
        followers=tuple(_slot(each, kinds) for each in followers),
    )


def _round(terms: Terms, id_: str, written: Terms) -> rounds.Round:
    turns = written.word("turns", *registry.turns.all())

    def steps(stage: str) -> tuple[rounds.Step, ...]:
        listed = written.items(stage)
        built = [_step(terms, each, (turns, stage)) for each in listed]
        if stage == "steps":
            names = [each.name() for each in listed]
            implied = _with_implied(terms, names) if turns == "operating" else names
            for place, name in enumerate(_with_closing(implied)):
                if name not in names:
                    built.insert(place, terms.attempt(registry.steps.all()[name].build))
        return tuple(filter(None, built))

    return rounds.Round(
        id=id_,
        label=written.name("label") if written.has("label") else id_,
        turns=terms.attempt(registry.turns.all()[turns]),
        stages=(steps("before"), steps("steps"), steps("after")),
        anytime=steps("anytime"),
        operating=turns == "operating",
        merging=turns in ("merging", "companies"),
        stock=turns == "players",
    )


def _step(terms: Terms, listed: Terms, place: tuple[str, str]) -> rounds.Step | None:
    name, kinds = listed.name(), registry.steps.all()
    if name not in kinds:
        advice = suggest(name, kinds, f"the steps are {', '.join(kinds)}")
        message = f"no step is named {quoted(name)}"
        terms.ledger.obstacles.append(
            terms.ledger.problem(listed.path, message, "unknown-step", advice)
        )
        return None
    if (places := kinds[name].places) and place not in places:
        where = " or ".join(f'"{stage}" of a round with "turns: {t}"' for t, stage in places)
        listed.mistake(f"the step {name} belongs in {where}")
    return terms.attempt(kinds[name].build)
