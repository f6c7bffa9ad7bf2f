"""Puts one rule of a title on the neutral game, so that the title need not be playable."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.catalogue.catalogue import PACKAGED
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.mentions import mentions, renamed
from rules18xx.compiler.ruleset.ordinary import Path, completed, is_ordinary
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.rules import GameRules

NEUTRAL = PACKAGED / "samples" / "neutral.yaml"
USUAL_PLAYERS = 4


def neutral_rules(title: Ruleset, key: str, options: Sequence[str]) -> GameRules:
    """The neutral game with `title`'s answer for `key`. Raises InputError if it cannot run."""
    plain, *helped = settings(options)
    for setting in (plain, *helped) if helped else ():
        with suppress(InputError):
            return build_neutral(on_neutral_game(title, key, setting), key)
    return build_neutral(on_neutral_game(title, key, plain), key)


def settings(options: Sequence[str]) -> list[tuple[str, ...]]:
    """The options to try in turn. One named `for-...` is only for an answer that needs it."""
    plain = tuple(option for option in options if not option.startswith("for-"))
    return [plain, *((*plain, option) for option in options if option not in plain)]


def build_neutral(ruleset: Ruleset, key: str) -> GameRules:
    """The game that `on_neutral_game` gave. Raises InputError unless the rule runs there."""
    built = try_game(ruleset, only=key)
    idle = [each.why for each in built.ledger.unrun() if len(each.path) == 1]
    if built.rules is None:
        raise InputError(built.errors)
    if idle:
        message = f'"{key}" has no effect on the neutral game, since {idle[0]}'
        raise InputError(ruleset.problem(key, message=message, code="no-effect"))
    return built.rules


def on_neutral_game(title: Ruleset, key: str, options: Sequence[str] = ()) -> Ruleset:
    """The neutral game with these of its options, and `title`'s answer for `key`."""
    game = neutral_game(tuple(options), title.players or USUAL_PLAYERS)
    schema, value, own = vocabulary()[key].schema, title.need(key), game.get(key)
    form = form_of(schema, value) or {}
    # A title that is only catalogued may be silent on a part that a game cannot do without.
    if own and "properties" in form and form is form_of(schema, own) and not is_game(title):
        value = own | value
    value = completed(value, schema, [])

    def local(_: Path, sort: str, name: str) -> str:
        return _phase(game, title, name) if sort == "phase" and key != "phases" else name

    named = [(sort, name) for _, sort, name in mentions(key, value)]
    if key == "bid_boxes" and isinstance(value, dict):
        # A lot may be a private or a company, so the schema cannot say which.
        named += [("private", lot) for lot in value.get("on_top", ())]
    for sort, name in named:
        more = _bystanders(game, title, sort, name)
        changed = {holder: replace(game.rules[holder], value=more[holder]) for holder in more}
        game = replace(game, rules={**game.rules, **changed})
    rules = {**game.rules, key: replace(title.rules[key], value=renamed(key, value, local))}
    label = f'the neutral game with "{key}" from {title.label}'
    return replace(game, rules=rules, label=label)


@cache
def neutral_game(options: tuple[str, ...], players: int) -> Ruleset:
    """It is silent where it is ordinary, so that what follows from a borrowed rule can follow."""
    game = _resolver().resolve(players, options)
    said = {key: rule for key, rule in game.rules.items() if not is_ordinary(rule.origin)}
    return replace(game, rules=said)


@cache
def _resolver() -> Resolver:
    return Resolver(NEUTRAL)


def _phase(game: Ruleset, title: Ruleset, name: str) -> str:
    """The neutral game's phase of that name, or the one that the same train starts, or its only."""
    phases: Mapping[str, Any] = game.need("phases")
    if len(phases) == 1:
        return next(iter(phases))
    start = title.get("phases", {}).get(name, {}).get("starts_on", "")
    alike = (id_ for id_, phase in phases.items() if phase["starts_on"] == start)
    return name if name in phases else next(alike, name)


def _bystanders(game: Ruleset, title: Ruleset, sort: str, name: str) -> dict[str, Any]:
    """The neutral game's rules that change to hold one more thing, which takes no part in a case.

    An invented company is modelled on the last of its kind, so the newcomer goes first.
    """
    kinds, companies, map_ = (game.need(key) for key in ("certificates", "corporations", "map"))
    if sort == "kind" and name not in kinds:
        return {"certificates": kinds | {name: kinds["major"]}}
    if sort == "corporation" and name not in companies:
        kind = title.get("corporations", {}).get(name, {}).get("kind", "major")
        printed = title.get("certificates", {}).get(kind, kinds["major"])
        steps = game.need("rounds")["operating"]["steps"]
        printed = printed | {"skips": [step for step in printed.get("skips", ()) if step in steps]}
        company = {"name": name, "stations": 2, "kind": kind}
        return {
            "corporations": {name: company} | companies,
            "certificates": {kind: printed} | kinds,
        }
    if sort == "private" and name not in (privates := game.need("privates")):
        return {"privates": privates | {name: privates["Mine"]}}
    if sort == "tile" and name not in game.need("tiles"):
        return {"tiles": game.need("tiles") | {name: title.get("tiles", {}).get(name, 1)}}
    if sort == "hex" and name not in map_["hexes"]:
        return {"map": map_ | {"hexes": map_["hexes"] | {name: map_["hexes"]["A1"]}}}
    return {}
