"""Builds the last run of obsolete trains."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.obsolescence import Obsolescence, ObsoleteTrainsCount


@mechanic("trains")
def obsolescence(terms: Terms) -> Iterator[object]:
    if any(train.has("obsolete_on") for train in terms.entries("trains").values()):
        yield Obsolescence()
        if terms.flag("obsolete_trains_count"):
            yield ObsoleteTrainsCount()
    else:
        terms.only_if(False, "no train becomes obsolete").flag("obsolete_trains_count")
