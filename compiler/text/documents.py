"""Documents from YAML, JSON or JSON Lines, each able to point at its own lines."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from rules18xx.compiler.problems import InputError, Problem, Severity, quoted
from rules18xx.compiler.text.files import MAX_CHARACTERS, checked, open_text, read_text
from rules18xx.compiler.text.nodes import (
    KeyPath,
    Map,
    Mark,
    Node,
    Seq,
    SourceText,
    Text,
    locate,
    text_at,
)
from rules18xx.compiler.text.yaml_reader import MAX_DEPTH, MAX_NODES, parse_yaml

_MOST_SKIPPED = 10
"""How many times the limit an overlong line may be, for the lines after it still to be read."""
_NO_COMMENTS = "JSON has no comments"
_NOT_A_CASE = ("#", "//", "```")


@dataclass(frozen=True)
class Document:
    """`data` holds JSON's own types, or YAML scalars still as text; `validated` types them."""

    source: SourceText
    data: Any

    @property
    def file(self) -> str:
        return self.source.file

    @cached_property
    def root(self) -> Node:
        """The data as located nodes. JSON is read fast, and located only when that is needed."""
        if isinstance(self.data, Node):
            return self.data
        try:
            return _located_json(self.source)[0]
        except (InputError, IndexError):
            return _as_nodes(self.data, Mark(self.source, 0, 0))

    def problem(
        self,
        path: KeyPath,
        code: str,
        message: str,
        help: str | None = None,
        severity: Severity = "error",
    ) -> Problem:
        return locate(self.root, path).problem(code, message, help, severity)

    @contextmanager
    def blaming(self, *path: str) -> Iterator[None]:
        """Puts each problem that has no line of its own at the key that led to it."""
        try:
            yield
        except InputError as error:
            raise InputError(self._placed(problem, path) for problem in error.problems) from None

    def _placed(self, problem: Problem, path: KeyPath) -> Problem:
        if problem.line:
            return problem
        message = f"{problem.file}: {problem.message}" if problem.file else problem.message
        return self.problem(path, problem.code, message, problem.help)


def read_document(path: str | Path) -> Document:
    return parse_document(read_text(path), str(path))


def parse_document(text: str, file: str) -> Document:
    first, *others = _parse(SourceText(file, text))
    if others:
        raise InputError(others[0].problem((), "syntax", 'a second document begins after "---"'))
    return first


def data_document(data: Any, name: str) -> Document:
    """Wraps data that a program passed in, so that it is read exactly as a file would be."""
    try:
        text = json.dumps(data, indent=1, ensure_ascii=False)
        return parse_document(checked(text.encode(errors="replace").decode(), name), name)
    except (TypeError, ValueError, RecursionError) as error:
        problem = Problem("error", "syntax", f"this is not plain data: {error}", name)
        raise InputError(problem) from None


def read_batch(path: str | Path) -> Iterator[Document | InputError]:
    """Each line of JSON Lines, item of a list or YAML document. A bad line yields its error."""
    file = str(path)
    with open_text(path) as stream:
        lines = enumerate(_lines(stream, file), 1)
        head: list[tuple[int, str]] = []
        for number, line in lines:
            head.append((number, line))
            if (_is_case(line) and len(_filled(head)) == 2) or len(head) > 1000:
                break
        if not _is_json_lines(file, _filled(head)):
            text = "".join(line for _, line in head) + stream.read(MAX_CHARACTERS + 1)
            for document in _parse(SourceText(file, checked(text, file))):
                is_list = isinstance(document.data, list) and document.data
                items = (
                    (Document(document.source, item) for item in document.root) if is_list else None
                )
                yield from items or [document]
            return
        for number, line in chain(head, lines):
            if _is_case(line):
                try:
                    yield _parse_json(SourceText(file, checked(line, file, number), number))
                except InputError as error:
                    yield InputError(error.problems)


def _lines(stream: TextIO, file: str) -> Iterator[str]:
    """Each line; of one that is over the limit, only enough to show that it is."""
    while line := stream.readline(MAX_CHARACTERS + 1):
        yield line
        for _ in range(_MOST_SKIPPED):
            if len(line) <= MAX_CHARACTERS or line.endswith("\n"):
                break
            line = stream.readline(MAX_CHARACTERS + 1)
        else:
            checked(line, file)


def _is_case(line: str) -> bool:
    return len(line) > MAX_CHARACTERS or not (line.strip() or "#").startswith(_NOT_A_CASE)


def is_batch_name(path: str | Path) -> bool:
    return str(path).lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))


def _filled(lines: list[tuple[int, str]]) -> list[str]:
    return [line.strip() for _, line in lines if _is_case(line)]


def _is_json_lines(file: str, first_lines: list[str]) -> bool:
    objects = [line for line in first_lines if line.startswith('{"') and line.endswith("}")]
    if not first_lines or first_lines[0].startswith("["):
        # A list that is still open after its first line, or is the only line, is the whole file.
        return len(first_lines) > 1 and first_lines[0].endswith("]") and is_batch_name(file)
    return is_batch_name(file) or len(objects) == 2


def _parse(source: SourceText) -> list[Document]:
    if source.text.lstrip().startswith("```"):
        # Pasted from a forum or chat with its code fence. Blanking it keeps the line numbers.
        source = replace(source, text=re.sub(r"(?m)^ *```\w* *$", "", source.text))
    if source.text.lstrip().startswith("//"):
        raise InputError(Mark(source, 0, 0).problem("syntax", _NO_COMMENTS, "remove it"))
    if source.text.lstrip()[:1] in ("{", "["):
        try:
            return [_parse_json(source)]
        except InputError as error:
            is_syntax = error.problems[0].code == "syntax"
            if source.file.lower().removesuffix(".gz").endswith(".json") or not is_syntax:
                raise
    documents = [Document(source, node) for node in parse_yaml(source)]
    if not documents:
        raise InputError(Problem("error", "empty", "this file is empty", source.file, 1))
    return documents


class _RepeatedKeyError(Exception):
    pass


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise _RepeatedKeyError(key)
            seen.add(key)
    return mapping


def _parse_json(source: SourceText) -> Document:
    start = Mark(source, 0, 0)
    try:
        data = json.loads(source.text, object_pairs_hook=_unique)
        if _values_in(data) > MAX_NODES:
            raise InputError(start.problem("limit", f"this holds over {MAX_NODES:,} values"))
    except json.JSONDecodeError as error:
        raise InputError(_json_problem(source, error)) from None
    except _RepeatedKeyError as error:
        _located_json(source)
        message = f"{quoted(error)} is given twice"
        raise InputError(start.problem("duplicate-key", message)) from None
    except RecursionError:
        message = f"this is nested over {MAX_DEPTH} levels deep"
        raise InputError(start.problem("limit", message)) from None
    except ValueError:
        raise InputError(start.problem("limit", "this holds a number too long to read")) from None
    return Document(source, data)


def _json_problem(source: SourceText, error: json.JSONDecodeError) -> Problem:
    row = min(error.lineno - 1, source.text.rstrip().count("\n"))
    mark = Mark(source, row, error.colno - 1)
    before, after = source.text[: error.pos].rstrip(), source.text[error.pos : error.pos + 2]
    if after.startswith(tuple("“”‘’")):
        return mark.problem("curly-quotes", "this line has curly quotes", 'use straight ones: "')
    cause = error.msg
    if after.startswith(("//", "/*", "#")):
        cause = _NO_COMMENTS
    elif before.endswith(",") and after.startswith(("]", "}")):
        cause = "a comma stands before the closing bracket"
    return mark.problem("syntax", f"this is not valid JSON: {cause}")


def _located_json(source: SourceText) -> list[Node]:
    return parse_yaml(replace(source, text=source.text.replace("\t", " ")), is_json=True)


def _values_in(data: Any) -> int:
    """How many values the data holds, counted only to the limit. Raises RecursionError if deep."""
    level, values = [data] if isinstance(data, dict | list) else [], 1
    for _ in range(MAX_DEPTH + 1):
        values += sum(map(len, level))
        if not level or values > MAX_NODES:
            return values
        level = [
            child
            for node in level
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
    raise RecursionError


def _as_nodes(data: Any, mark: Mark) -> Node:
    node: Node
    if isinstance(data, dict):
        node = Map((_as_text(key, mark), _as_nodes(item, mark)) for key, item in data.items())
    elif isinstance(data, list):
        node = Seq(_as_nodes(item, mark) for item in data)
    else:
        return _as_text(data, mark)
    node.mark = mark
    return node


def _as_text(scalar: object, mark: Mark) -> Text:
    plain = not isinstance(scalar, str)
    return text_at(json.dumps(scalar) if plain else str(scalar), mark, plain)
