"""Which ruleset an export was played under, and another to set beside it."""

import os
from functools import lru_cache

from rules18xx.compiler.build.game import build_game, obstacles
from rules18xx.compiler.cases.saved_games import saved_rules, saved_ruleset
from rules18xx.compiler.catalogue.catalogue import Catalogue, is_packaged
from rules18xx.compiler.load import open_title
from rules18xx.compiler.problems import InputError, quoted
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import GameRules
from rules18xx.replaying.export import Export
from rules18xx.replaying.parts import all_parts


def played_ruleset(export: Export) -> Ruleset:
    """The export's title with its optional rules. Raises InputError if it cannot be played."""
    if export.saved is not None:
        return saved_ruleset(export.document, export.saved)
    document, title = export.document, quoted(export.title)
    # A log names a title of the catalogue, never a file.
    if (path := Catalogue().title(export.title)) is None:
        message = f"this is a game of {title}, which is not in the catalogue and cannot be played"
        raise InputError(document.problem(("title",), "not-playable", message))
    resolver, obstacle = (_built_in if is_packaged(path) else _opened)(export.title)
    if obstacle:
        message = f"this is a game of {title}, which cannot be played: {obstacle}"
        advice = "`rules18xx titles` shows which titles can"
        raise InputError(document.problem(("title",), "not-playable", message, advice))
    options = _options(export, resolver.title.id)
    for option in options:
        if option not in resolver.title.options:
            message = f"this game uses the optional rule {quoted(option)}, which cannot be played"
            raise InputError(document.problem(("settings",), "not-playable", message))
    # The site drops an optional rule that is not for this many players.
    count, offered = len(export.players), resolver.title.options
    options = [name for name in options if count in (offered[name].requires("players") or [count])]
    return resolver.resolve(count, options)


def _opened(title: str) -> tuple[Resolver, str | None]:
    """A title as read, with the first thing that keeps it from being played."""
    resolver = open_title(title)
    return resolver, next((found.message for found in obstacles(resolver.resolve())), None)


_built_in = lru_cache(maxsize=8)(_opened)


def other_ruleset(export: Export, title: Ruleset | str | os.PathLike[str]) -> Ruleset:
    """A ruleset for the export's players, with those of its optional rules that it offers."""
    if isinstance(title, Ruleset):
        if title.players == len(export.players):
            return title
        title = title.spec
    resolver = open_title(title)
    options = _options(export, resolver.title.id)
    kept = [option for option in options if option in resolver.title.options]
    return resolver.resolve(len(export.players), [*resolver.spec.extras, *kept])


def rules_for(export: Export, ruleset: Ruleset) -> GameRules:
    """The rules to follow the export by."""
    return saved_rules(export.saved, ruleset) if export.saved else build_game(ruleset)


def _options(export: Export, title: str) -> list[str]:
    """Our options for the export's optional rules."""
    aliases, options = all_parts().options, list[str]()
    for rule in export.options:
        same_name = (rule.replace("_", "-"),) if rule else ()
        options += aliases.get((title, rule), aliases.get((None, rule), same_name))
    for (of, written), ours in aliases.items():
        if "+" in written and of in (None, title) and set(written.split("+")) <= {*export.options}:
            options += ours
    return list(dict.fromkeys(options))
