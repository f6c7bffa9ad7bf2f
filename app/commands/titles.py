"""`titles`: the catalogue, filtered by rule or ranked by likeness."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.engine.words import counted
from rules18xx.flags import Format, FormatOption
from rules18xx.output import emit_json, say, tell, tell_problems

if TYPE_CHECKING:
    from rules18xx.compiler.ruleset.ruleset import Ruleset
    from rules18xx.operations.titles import ListedTitle, Resemblance
    from rules18xx.reports.rules.likeness import Miss

_MISSES_TOLD = 3


def command(
    like: Annotated[
        str | None, typer.Option(metavar="SPEC", help="List the titles nearest to this one.")
    ] = None,
    on: Annotated[
        str | None,
        typer.Option(metavar="TOPIC", help="With --like: one topic, such as order, or one rule."),
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Only titles with this rule. May be repeated."),
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """List titles and what each can do, or find those like one.

    Example: rules18xx titles --like 1830 --on order
    """
    from rules18xx.compiler.resolve.all_titles import Shelf
    from rules18xx.operations.titles import titles_on

    shelf = Shelf()
    found = titles_on(shelf, like, on, where or ())
    tell_problems(found.problems)
    if format is Format.JSON:
        emit_json(found.to_json())
    elif not found:
        tell("no title matches")
    elif like:
        _show_nearest(like, on, found.titles)
    else:
        wanted = {title.id for title in found}
        rulesets = [shelf.load(entry) for entry in shelf.entries if entry.id in wanted]
        _show_table([ruleset for ruleset in rulesets if ruleset], where or ())


def _show_table(rulesets: Sequence["Ruleset"], where: Sequence[str]) -> None:
    from rules18xx.compiler.build.capabilities import abilities, rules_in_the_way
    from rules18xx.compiler.ruleset.filters import parse_condition
    from rules18xx.reports.rules.answers import answers

    keys = dict.fromkeys(parse_condition(text).key for text in where)
    rows = [("ID", "NAME", "CAN")]
    for ruleset in rulesets:
        flags = [f"  [{k}: {a.flag}]" for k in keys for a in answers(k, [ruleset]) if a.flag]
        can = ", ".join(["compare", *abilities(ruleset)])
        for what, named in rules_in_the_way(ruleset).items():
            flags.append(f"  [cannot {what}: {', '.join(named)}]")
        rows.append((ruleset.id, ruleset.name, can + "".join(flags)))
    ids, names = (min(32, max(len(row[column]) for row in rows)) for column in (0, 1))
    for id_, name, can in rows:
        say(f"{id_:{ids}}  {name:{names}}  {can}")
    tell(counted(len(rulesets), "title"))


def _show_nearest(like: str, on: str | None, found: Sequence["ListedTitle"]) -> None:
    from rules18xx.reports.prose import wrapped

    ranked = [(title, title.resemblance) for title in found if title.resemblance]
    say(f"Titles like {like}" + (f", on {on}" if on else ""))
    alike: dict[tuple[str, ...], list[str]] = {}
    missed: dict[tuple[Miss, ...], list[tuple[str, Resemblance]]] = {}
    for title, near in ranked:
        if near.differences:
            missed.setdefault(near.differences, []).append((title.name, near))
        else:
            alike.setdefault(near.undetermined, []).append(title.name)
    for open_, names in alike.items():
        unsettled = ", ".join(open_) if len(open_) <= _MISSES_TOLD else f"{len(open_)} rules"
        heading = f"No difference found, but undetermined on {unsettled}" if open_ else "The same"
        say(f"\n{heading} ({len(names)})\n{wrapped(', '.join(names), 2)}")
    barely = [group for group in missed.values() if all(near.only_assumed for _, near in group)]
    if barely:
        count = sum(map(len, barely))
        say(f"\nNo stated rule differs, only a reading that is assumed for {like} ({count})")
    for group in barely:
        _show_miss(like, group)
    if len(missed) > len(barely):
        say("\nNear misses, nearest first")
    for group in missed.values():
        if group not in barely:
            _show_miss(like, group)
    if any(_is_doubtful(near) for _, near in ranked):
        say("\n* An answer shown for this title is assumed, at least in part.")


def _is_doubtful(near: "Resemblance") -> bool:
    return any(miss.flag for miss in near.differences[:_MISSES_TOLD])


def _show_miss(like: str, group: Sequence[tuple[str, "Resemblance"]]) -> None:
    """Titles that all differ in one and the same way."""
    from rules18xx.reports.prose import wrapped

    near = group[0][1]
    counts = f"{len(near.same)} the same, {len(near.differences)} different"
    tally = f" ({counts}, {len(near.undetermined)} undetermined)" if len(group) == 1 else ""
    names = (name + "*" * _is_doubtful(each) for name, each in group)
    say("\n" + wrapped(", ".join(names) + tally, 2))
    for miss in near.differences[:_MISSES_TOLD]:
        say(wrapped(f"- {miss.rule}: {miss.answer}", 4))
        say(wrapped(f"In {like}: {miss.unlike}", 6))
    if rest := near.differences[_MISSES_TOLD:]:
        say(wrapped(f"- Also: {', '.join(miss.rule for miss in rest)}", 4))
