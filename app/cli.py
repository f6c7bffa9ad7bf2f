"""The command line: gathers the commands, and turns every refusal into a message and a status."""

import atexit
import functools
import gc
import importlib
import inspect
import os
import pkgutil
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from rules18xx import commands
from rules18xx.compiler.catalogue.catalogue import FOLDERS_VARIABLE
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.engine.errors import RuleError
from rules18xx.output import emit_json, say, suit_console, tell, tell_problems

_FIRST = ["compare", "titles", "show", "check", "order", "routes"]

_RulesetsOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--rulesets",
        metavar="FOLDER",
        help=f"A folder of your own titles and options (or set {FOLDERS_VARIABLE}).",
    ),
]


class _PlainHelp(TyperCommand):
    """Help without the notation that some releases of Typer add."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]

    def get_help(self, ctx: Any) -> str:
        text = super().get_help(ctx).replace("\\[", "[").replace("x>=", "min ")
        text = text.replace("<=x<=", " to ")
        return re.sub(r" <[\w\[\]]+>", lambda type_: " " * len(type_[0]), text)


def build_app(first_argument: str | None = None) -> typer.Typer:
    """Every command; or, which is quicker, only the one that the first argument names."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    listed = _FIRST + sorted(set(names) - set(_FIRST))
    for name in [name for name in listed if name == first_argument] or listed:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        app.command(name, cls=_PlainHelp)(_guarded(module.command))
    return app


def main() -> None:
    # Commands make many small objects and few cycles, so collecting often only slows them.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    suit_console()
    build_app(*sys.argv[1:2])(prog_name="rules18xx")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"rules18xx {version('rules18xx')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
    rulesets: _RulesetsOption = None,
) -> None:
    """Define, compare and test the rules of 18xx railway games.

    A SPEC is a title or a YAML file, then any +mode or +option: 1889, mine.yaml+no-local-routes.

    Example: rules18xx compare 1830 1846 1867 -o report.html
    """
    _add_folders(rulesets)


def _add_folders(folders: list[Path] | None) -> None:
    # The environment carries them to every loader, worker processes included.
    if folders:
        listed = [*map(str, folders), os.environ.get(FOLDERS_VARIABLE, "")]
        os.environ[FOLDERS_VARIABLE] = os.pathsep.join(filter(None, listed))


def _guarded(command: Callable[..., None]) -> Callable[..., None]:
    """`command` with `--rulesets` added, and its refusals reported instead of raised."""

    @functools.wraps(command)
    def run(rulesets: list[Path] | None = None, **arguments: Any) -> None:
        _add_folders(rulesets)
        try:
            try:
                command(**arguments)
            except RuleError as error:
                raise InputError(Problem("error", error.rule, error.reason)) from None
        except InputError as error:
            tell_problems(error.problems)
            if arguments.get("format") == "json":
                emit_json({"ok": False, "problems": [p.to_json() for p in error.problems]})
            raise typer.Exit(2 if isinstance(error, UnreadableError) else 1) from None
        except KeyboardInterrupt:
            tell("interrupted")
            raise typer.Exit(130) from None

    signature = inspect.signature(command, eval_str=True)
    extra = inspect.Parameter(
        "rulesets", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_RulesetsOption
    )
    parameters = [*signature.parameters.values(), extra]
    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
