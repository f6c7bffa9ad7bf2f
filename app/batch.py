"""Answers each case of a file, so that one bad line does not cost the others their answers."""

from collections.abc import Callable
from itertools import chain, islice
from typing import Protocol, TypeVar

import typer

from rules18xx.compiler.problems import InputError, usage_error
from rules18xx.compiler.text.documents import Document, is_batch_name, read_batch
from rules18xx.engine.errors import RuleError
from rules18xx.flags import Format
from rules18xx.output import emit_json, say, tell_problems


class _Answer(Protocol):
    def to_json(self) -> dict[str, object]: ...


_A = TypeVar("_A", bound=_Answer)


def answer_each(
    file: str,
    answer: Callable[[Document], _A],
    show: Callable[[_A], None],
    format: Format,
    only_one: str | None = None,
) -> None:
    """Prints an answer for each case: as JSON, one a line. Exits with 1 if any case was refused.

    `only_one` is the reason for refusing a file of several cases, if there is one.
    """
    cases = read_batch(file)
    first = list(islice(cases, 2))
    if only_one and len(first) > 1:
        raise usage_error(only_one, file=file)
    single = len(first) == 1 and not is_batch_name(file)
    failed = False
    for index, case in enumerate(chain(first, cases)):
        try:
            if isinstance(case, InputError):
                raise case
            result = _answered(case, answer, single)
        except InputError as error:
            if single:
                raise
            tell_problems(error.problems)
            failed = True
            continue
        if format is Format.JSON:
            emit_json(result.to_json(), one_line=True)
        else:
            if index:
                say()
            show(result)
    if failed:
        raise typer.Exit(1)


def _answered(case: Document, answer: Callable[[Document], _A], single: bool) -> _A:
    """In a batch, a refusal that points only at a ruleset also says which case it cost."""
    try:
        return answer(case)
    except RuleError as error:
        raise InputError(case.problem((), error.rule, error.reason)) from None
    except InputError as error:
        if single or any(problem.file == case.file for problem in error.problems):
            raise
        lost = case.problem((), "unanswered", "this case is not answered, for the reason above")
        raise InputError([*error.problems, lost]) from None
