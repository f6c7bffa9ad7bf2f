"""Which modes and options go together: as data, as text and as a page."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from itertools import permutations

from rules18xx.compiler.checks.option_survey import Conflict, Fit, Status
from rules18xx.compiler.resolve.option_conflicts import players_text
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.engine.words import joined
from rules18xx.reports.options.graph import needed_mode, option_graph
from rules18xx.reports.prose import wrapped
from rules18xx.reports.rendering import render
from rules18xx.reports.rules.differences import allowed_counts

_HEADINGS: dict[Status, str] = {
    "applies": "Options that apply",
    "no_effect": "Options that have no effect",
    "conflicts": "Refused here",
    "inapplicable": "Options that do not apply",
    "undetermined": "Undetermined, since a rule that they need is not known",
}


@frozen
class Compatibility:
    """`choices` has every mode and option on offer; `conflicts` each smallest set refused."""

    ruleset: Ruleset
    choices: tuple[Fit, ...]
    conflicts: tuple[Conflict, ...]

    @property
    def modes(self) -> list[str]:
        return [fit.id for fit in self.choices if fit.fits and fit.is_mode]

    @property
    def options(self) -> list[str]:
        """The options that may be added, whether or not they change anything."""
        return [fit.id for fit in self.choices if fit.fits and not fit.is_mode]

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.ruleset.spec,
            "modes": self.modes,
            "options": self.options,
            "conflicts": [asdict(conflict) for conflict in self.conflicts],
            "choices": [asdict(fit) for fit in self.choices],
        }

    def to_html(self) -> str:
        usable = [fit for fit in self.choices if fit.fits]
        return render(
            "options.html.j2",
            heading=_heading(self),
            found=self,
            usable=usable,
            matrix=[[_cell(self, row, column) for column in usable] for row in usable],
            graph=option_graph(usable, self.conflicts),
            groups=_groups(self),
            remarks=_remarks,
            conflict_name=_conflict_name,
            explained=_explained,
        )

    def to_text(self) -> str:
        return "\n".join(_lines(self)) + "\n"


@frozen
class _Cell:
    """One square of the matrix. `conflict` is the number under which its reason is listed."""

    kind: str
    why: str
    conflict: int | None = None


def _heading(found: Compatibility) -> str:
    players = f", for {found.ruleset.players} players" if found.ruleset.players else ""
    return f"Modes and options of {found.ruleset.label}{players}"


def _groups(found: Compatibility) -> dict[str, list[Fit]]:
    groups: dict[str, list[Fit]] = {heading: [] for heading in ("Modes", *_HEADINGS.values())}
    for fit in found.choices:
        groups["Modes" if fit.is_mode and fit.fits else _HEADINGS[fit.status]].append(fit)
    return {heading: fits for heading, fits in groups.items() if fits}


def _lines(found: Compatibility) -> Iterator[str]:
    yield _heading(found)
    for heading, fits in _groups(found).items():
        yield f"\n{heading}"
        for fit in fits:
            yield wrapped(f"{fit.id}: {fit.summary or fit.name}", 2)
            yield from (wrapped(remark, 6) for remark in _remarks(found, fit))
    yield "\nConflicts"
    for conflict in found.conflicts:
        yield wrapped(f"{_conflict_name(conflict)}: {_explained(found, conflict)}", 2)
    if not found.conflicts:
        yield "  None."


def _remarks(found: Compatibility, fit: Fit) -> Iterator[str]:
    if fit.why:
        yield (
            f"Why: {fit.why.rstrip('.')}."
            if fit.status != "applies"
            else f"{fit.why.capitalize()}."
        )
    if fit.is_mode and (counts := fit.players.get(fit.id)):
        yield f"For {players_text(counts)}."
    elif fit.status == "applies" and _is_restricted(found, fit):
        yield f"Only for {'; '.join(_setting(*each) for each in fit.players.items())}."
    if fit.needs:
        yield f"Needs {joined(fit.needs)}."
    if fit.includes:
        yield f"Includes {joined(fit.includes)}."
    if fit.unplayable:
        yield f"Cannot be played: {_without_keys(fit.unplayable).rstrip('.')}."


def _is_restricted(found: Compatibility, fit: Fit) -> bool:
    """Whether an option is refused in some mode, or at some count, that the title allows."""
    modes = {m.id: m.players[m.id] for m in found.choices if m.is_mode and m.fits}
    return fit.players != (modes or {"": allowed_counts(found.ruleset)})


def _setting(mode: str, counts: tuple[int, ...]) -> str:
    players = players_text(counts) if counts else ""
    return " with ".join(filter(None, [mode and f"the mode {mode}", players]))


def _conflict_name(conflict: Conflict) -> str:
    at = f", with {players_text(conflict.players)}" if conflict.players else ""
    return " + ".join(conflict.options) + at


def _explained(found: Compatibility, conflict: Conflict) -> str:
    """Why they clash; and, where it is not a matter of modes, what each of them does."""
    fits = [fit for fit in found.choices if fit.id in conflict.options]
    why = conflict.why
    for one, other in permutations(conflict.options, 2):
        why = why.replace(f"{one} conflicts with {other}: ", "")
    why += "" if why.endswith((".", '?"')) else "."
    if any(fit.is_mode for fit in fits) or not set.intersection(*({*f.players} for f in fits)):
        return why
    return " ".join([why, *(f"{fit.name}: {fit.summary}" for fit in fits if fit.summary)])


def _without_keys(message: str) -> str:
    """A message for an author, with each rule that it quotes named by its question."""

    def named(found: re.Match[str]) -> str:
        term = vocabulary().get(found[1])
        return f'the answer to "{term.question}"' if term else found[0]

    return re.sub(r'"(\w+)[\w.]*"', named, message)


def _cell(found: Compatibility, row: Fit, column: Fit) -> _Cell:
    if row is column:
        return _Cell("self", "")
    for number, conflict in enumerate(found.conflicts, 1):
        if set(conflict.options) == {row.id, column.id}:
            return _Cell("sometimes" if conflict.players else "clash", conflict.why, number)
    for one, other in ((row, column), (column, row)):
        needs = (*one.needs, needed_mode(one, [fit for fit in found.choices if fit.fits]))
        for verb, ids in (("needs", needs), ("includes", one.includes)):
            if other.id in ids:
                return _Cell("needs", f"{one.id} {verb} {other.id}")
    return _Cell("fine", f"{row.id} and {column.id} can be played together")
