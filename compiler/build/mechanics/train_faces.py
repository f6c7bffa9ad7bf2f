"""Builds the turning of trains, and the limits on owning one type."""

from collections.abc import Iterator

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.train_faces import MostOwned, Turning


def train_faces(terms: Terms) -> Iterator[object]:
    roster = terms.entries("trains")
    for name, train in roster.items():
        if train.has("turns_into"):
            turn = train.at("turns_into")
            new = turn.name("train")
            if terms.ruleset.get("trains").get(new, {}).get("same_card_as") != name:
                turn.mistake(f'the {new}-train must have "same_card_as: {name}"', "train")
            yield Turning(name, new, turn.number("price"), turn.value("by_phase") or {})
    if most := {name: t.number("most_owned") for name, t in roster.items() if t.has("most_owned")}:
        yield MostOwned(most)
