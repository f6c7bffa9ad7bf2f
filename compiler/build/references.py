"""Checks that the parts of a game fit together: every name that one rule uses, another defines."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from rules18xx.compiler.build.powers import EFFECTS
from rules18xx.compiler.build.steps import STEPS
from rules18xx.compiler.build.support import steps_in
from rules18xx.compiler.build.values import moment, several
from rules18xx.compiler.problems import Problem, quoted, suggest
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import alternatives
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.powers import TIED

Path = tuple[str | int, ...]
# Where a name is used, the sort of thing that it must name, and the name.
Use = tuple[Path, str, str | None]

_FIELD_NAMES = {
    "hexes": "hex",
    "tiles": "tile",
    "corporation": "corporation",
    "all_of": "train",
    "train": "train",
    "trains": "train",
    "phase": "phase",
    "from_phase": "phase",
}
_DEFINED_BY = {
    "tile": "tiles",
    "train": "trains",
    "phase": "phases",
    "round": "rounds",
    "corporation": "corporations",
    "kind of certificate": "certificates",
}
_RUN_BY = {
    "company_sales": "issue_or_redeem",
    "leadoff_train": "leadoff_train",
    "merger_round": "merger",
    "headquarters": "headquarters",
}
_KIND_FIELDS = (
    ("launch_auction", "company"),
    ("merger_round", "merging"),
    ("merger_round", "into"),
)
_REQUIRED = {"trains": ("price",), "phases": ("train_limit", "tile_colors", "operating_rounds")}


def is_game(ruleset: Ruleset) -> bool:
    """Whether it is meant to be played, which only a title with rounds can be."""
    return ruleset.get("rounds") is not None


def broken_references(ruleset: Ruleset) -> list[Problem]:
    """Every misfit in a ruleset that has no obstacles."""
    return [*misfits(ruleset), *unknown_names(ruleset)]


def misfits(ruleset: Ruleset) -> list[Problem]:
    """What a game lacks, or holds in the wrong place. Every step must be a known one."""
    checks = (_gaps, _misplaced_steps, _stepless_rules, _idle_powers)
    return [problem for check in checks for problem in check(ruleset)]


def unknown_names(ruleset: Ruleset) -> Iterator[Problem]:
    """Names that the rule which should define them lacks, where that rule has a value."""
    known: dict[str, Collection[str] | None] = {
        sort: ruleset.get(key) for sort, key in _DEFINED_BY.items()
    }
    # A map that is built for each game has no fixed hexes.
    known["hex"] = ruleset.get("map", {"hexes": () if ruleset.get("map_pieces") else None})["hexes"]
    for (key, *path), sort, name in _uses(ruleset):
        names = known[sort]
        if name is None or names is None or name in names or (sort, name) == ("corporation", TIED):
            continue
        message, advice = f"there is no {sort} {quoted(name)}", suggest(name, names)
        yield ruleset.problem(str(key), *path, message=message, code="unknown-name", help=advice)


def _gaps(ruleset: Ruleset) -> Iterator[Problem]:
    for key, fields in _REQUIRED.items():
        if not ruleset.get(key):
            yield ruleset.problem(key, message=f"a game needs some {key}", code="missing-rule")
        for name, entry in ruleset.get(key, {}).items():
            counted = key == "trains" and not entry.get("same_card_as")
            for field in (*fields, "count") if counted else fields:
                if field not in entry:
                    message = f'{quoted(name)} has no "{field}", which a game needs'
                    yield ruleset.problem(key, name, message=message, code="missing-rule")
    for kind, sizes in ruleset.get("certificates", {}).items():
        if 100 % sizes["share"] or sizes["president"] % sizes["share"]:
            field = "share" if 100 % sizes["share"] else "president"
            message = "the whole and the president's certificate must be whole numbers of shares"
            yield ruleset.problem("certificates", kind, field, message=message)
    merger, kinds = ruleset.get("merger_round"), ruleset.get("certificates", {})
    if merger and all(merger[field] in kinds for field in ("merging", "into")):
        old, new = kinds[merger["merging"]], kinds[merger["into"]]
        if old["share"] != 2 * new["share"] or old["president"] < 2 * new["president"]:
            message = "a merger is share for share, so the new company needs twice as many shares"
            yield ruleset.problem("merger_round", "into", message=message)


def _misplaced_steps(ruleset: Ruleset) -> Iterator[Problem]:
    rounds = ruleset.get("rounds", {})
    for (id_, stage, index), name in steps_in(rounds):
        places = STEPS[name].places
        if places and (rounds[id_]["turns"], stage) not in places:
            where = " or ".join(f'"{s}" of a round with "turns: {t}"' for t, s in places)
            message = f"the step {name} belongs in {where}"
            yield ruleset.problem("rounds", id_, stage, index, message=message)


def _stepless_rules(ruleset: Ruleset) -> Iterator[Problem]:
    """Rules that would be ignored, since no round lists the step that runs them."""
    listed = {name for _, name in steps_in(ruleset.get("rounds", {}))}
    for key, step in _RUN_BY.items():
        if ruleset.get(key, "none") not in ("none", []) and step not in listed:
            message = f'"{key}" is run by the step {step}, which no round lists'
            yield ruleset.problem(key, message=message, code="cannot-run")


def _uses(ruleset: Ruleset) -> Iterator[Use]:
    yield from _roster_uses(ruleset)
    for key, field in _KIND_FIELDS:
        yield (key, field), "kind of certificate", ruleset.get(key, {}).get(field)
    for kind in ruleset.get("leadoff_train", ()):
        yield ("leadoff_train",), "kind of certificate", kind
    for name, tile in ruleset.get("map_pieces", {}).get("tiles", {}).items():
        yield ("map_pieces", "tiles", name, "brings"), "corporation", tile["brings"] or None
    for name, corporation in ruleset.get("corporations", {}).items():
        yield ("corporations", name, "home"), "hex", corporation.get("home")
        yield ("corporations", name, "kind"), "kind of certificate", corporation["kind"]
    for old, news in ruleset.get("barred_upgrades", {}).items():
        yield from ((("barred_upgrades", old), "tile", name) for name in (old, *news))
    yield from _power_uses(ruleset)
    for part in ("opening", "cycle"):
        for index, slot in enumerate(ruleset.get("sequence", {}).get(part, ())):
            written = slot if isinstance(slot, dict) else {"round": slot}
            yield ("sequence", part, index), "round", written["round"]
            yield ("sequence", part, index), "train", written.get("from_train")
    # A title that is only catalogued may give these moments in its own words.
    if is_game(ruleset):
        yield from _moment_uses(ruleset)


def _moment_uses(ruleset: Ruleset) -> Iterator[Use]:
    for key in ("privates_close", "private_buy_in", "train_trading"):
        value = ruleset.get(key, "never")
        if isinstance(value, str) and value in _words(key):
            continue
        whole = key == "privates_close" or not isinstance(value, dict)
        for written in [value] if whole else [value.get("from"), value.get("until")]:
            named = isinstance(written, str) or (isinstance(written, dict) and "phase" in written)
            if named and (when := moment(written)) is not None:
                yield (key,), "phase" if when.phase else "train", when.phase or when.train


def _words(key: str) -> list[object]:
    return [form.get("const") for form in alternatives(vocabulary()[key].schema)]


def _roster_uses(ruleset: Ruleset) -> Iterator[Use]:
    for name, train in ruleset.get("trains", {}).items():
        for field in ("rusts_on", "obsolete_on", "same_card_as"):
            for other in several(train.get(field)):
                yield ("trains", name, field), "train", other
        for other in train.get("trade_in", ()):
            yield ("trains", name, "trade_in", other), "train", other
        yield ("trains", name, "available_from_phase"), "phase", train.get("available_from_phase")
    for name, phase in ruleset.get("phases", {}).items():
        for train in several(phase.get("starts_on")):
            yield ("phases", name, "starts_on"), "train", train


def _powers(ruleset: Ruleset) -> Iterator[tuple[str, Path, Mapping[str, Any]]]:
    """Every power as written, with its rule key and its path within that rule."""
    for key in ("corporations", "privates"):
        for name, entry in ruleset.get(key, {}).items():
            for id_, power in entry.get("powers", {}).items():
                yield key, (name, "powers", id_), power
    for id_, power in ruleset.get("events", {}).items():
        yield "events", (id_,), power


def _idle_powers(ruleset: Ruleset) -> Iterator[Problem]:
    for key, path, power in _powers(ruleset):
        effect = power["do"]
        for trigger in power["when"]:
            if not EFFECTS[effect["kind"]].answers(trigger):
                message = f'{effect["kind"]} does nothing with "when: {trigger}"'
                yield ruleset.problem(key, *path, "when", message=message)
        if effect.get("together") and len(set(effect["hexes"])) != 2:
            message = "tiles laid together go on exactly two hexes"
            yield ruleset.problem(key, *path, "do", "together", message=message)


def _power_uses(ruleset: Ruleset) -> Iterator[Use]:
    for key, path, power in _powers(ruleset):
        for part in ("if", "do"):
            for field, value in power.get(part, {}).items():
                if field in _FIELD_NAMES and isinstance(value, str | list):
                    for name in several(value):
                        yield (key, *path, part, field), _FIELD_NAMES[field], name
