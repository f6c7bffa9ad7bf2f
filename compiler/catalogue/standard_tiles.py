"""The standard tiles, which a ruleset may name by number alone."""

from functools import cache
from importlib.resources import files

from rules18xx.compiler.text.documents import parse_document


@cache
def standard_codes() -> dict[str, tuple[str, str]]:
    """The colour and the code of each."""
    text = files("rules18xx.rulesets").joinpath("tiles/standard.yaml").read_text(encoding="utf-8")
    return {
        str(name): (str(color), str(code))
        for color, tiles in parse_document(text, "standard.yaml").data.items()
        for name, code in tiles.items()
    }
