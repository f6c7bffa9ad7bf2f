"""Documents from YAML, JSON or JSON Lines, each able to point at its own lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from rules18xx.compiler.files import MAX_CHARACTERS, checked, open_text, read_text
from rules18xx.compiler.nodes import KeyPath, Map, Mark, Node, Seq, SourceText, Text, locate
from rules18xx.compiler.problems import InputError, Problem, Severity, quoted
from rules18xx.compiler.yaml_reader import MAX_DEPTH, parse_yaml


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
        spaced = self.source.text.replace("\t", " ")
        try:
            return parse_yaml(SourceText(self.file, spaced, self.source.first_line))[0]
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
        return parse_document(json.dumps(data, indent=1, ensure_ascii=False), name)
    except (TypeError, ValueError, RecursionError) as error:
        problem = Problem("error", "syntax", f"this is not plain data: {error}", name)
        raise InputError(problem) from None


def read_batch(path: str | Path) -> Iterator[Document | InputError]:
    """Each document of a file. A bad line of JSON Lines is yielded as its error, not raised."""
    file = str(path)
    with open_text(path) as stream:
        lines = enumerate(iter(lambda: stream.readline(MAX_CHARACTERS + 1), ""), 1)
        head: list[tuple[int, str]] = []
        for number, line in lines:
            head.append((number, line))
            if (line.strip() and len(_filled(head)) == 2) or len(head) > 1000:
                break
        if not _is_json_lines(file, _filled(head)):
            text = "".join(line for _, line in head) + stream.read(MAX_CHARACTERS + 1)
            yield from _parse(SourceText(file, checked(text, file)))
            return
        for number, line in chain(head, lines):
            if len(line) > MAX_CHARACTERS:
                checked(line, file, number)
            if line.strip():
                try:
                    yield _parse_json(SourceText(file, checked(line, file, number), number))
                except InputError as error:
                    yield InputError(error.problems)


def is_batch_name(path: str | Path) -> bool:
    return str(path).lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))


def _filled(lines: list[tuple[int, str]]) -> list[str]:
    return [line.strip() for _, line in lines if line.strip()]


def _is_json_lines(file: str, first_lines: list[str]) -> bool:
    objects = [line for line in first_lines if line.startswith('{"') and line.endswith("}")]
    return bool(first_lines) and (is_batch_name(file) or len(objects) == 2)


def _parse(source: SourceText) -> list[Document]:
    if source.text.lstrip().startswith("```"):
        # Pasted from a forum or chat with its code fence. Blanking it keeps the line numbers.
        source = replace(source, text=re.sub(r"(?m)^ *```\w* *$", "", source.text))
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
        data = json.loads(source.text.lstrip("\ufeff"), object_pairs_hook=_unique)
        if _deeper_than(data, MAX_DEPTH):
            raise RecursionError
    except json.JSONDecodeError as error:
        row = min(error.lineno - 1, source.text.rstrip().count("\n"))
        mark = Mark(source, row, error.colno - 1)
        if source.text[error.pos : error.pos + 1] in tuple("“”‘’"):
            message = "this line has curly quotes"
            raise InputError(
                mark.problem("curly-quotes", message, 'use straight ones: "')
            ) from None
        raise InputError(mark.problem("syntax", f"this is not valid JSON: {error.msg}")) from None
    except _RepeatedKeyError as error:
        parse_yaml(SourceText(source.file, source.text.replace("\t", " "), source.first_line))
        message = f"{quoted(error)} is given twice"
        raise InputError(start.problem("duplicate-key", message)) from None
    except RecursionError:
        message = f"this is nested over {MAX_DEPTH} levels deep"
        raise InputError(start.problem("limit", message)) from None
    except ValueError:
        raise InputError(start.problem("limit", "this holds a number too long to read")) from None
    return Document(source, data)


def _deeper_than(data: Any, limit: int) -> bool:
    level = [data]
    for _ in range(limit + 1):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
        if not level:
            return False
    return True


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
    text = Text(scalar if isinstance(scalar, str) else json.dumps(scalar))
    text.mark, text.plain = mark, not isinstance(scalar, str)
    return text
