"""The flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

_SAME_SUFFIX = {".htm": ".html", ".yml": ".yaml"}


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[
    Format, typer.Option(metavar="FORMAT", case_sensitive=False, help="Print as text or json.")
]
PlayersOption = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The player count, where it matters.")
]


def suffix_of(path: str | Path) -> str:
    """In lower case, and in its longer spelling."""
    suffix = Path(path).suffix.lower()
    return _SAME_SUFFIX.get(suffix, suffix)


def check_output(path: str | Path | None, *suffixes: str) -> None:
    """Refuses an `--output` that has none of these suffixes."""
    if path is not None and suffix_of(path) not in suffixes:
        raise typer.BadParameter(f"end it in {' or '.join(suffixes)}", param_hint="--output")
