"""Builds located nodes from YAML events. It never builds objects, so a file cannot run code."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from rules18xx.compiler.problems import MAX_PROBLEMS, InputError, Problem, quoted
from rules18xx.compiler.text.nodes import Map, Mark, Node, Seq, SourceText, Text, rows_of, text_at

MAX_DEPTH = 50
MAX_NODES = 500_000
"""The most values in one document, counting each use of an alias in full."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{t}" for t in ("str", "int", "map", "seq"))}
_CURLY = re.compile("[“”„‘’].*[“”‘’]")
_CHARACTERS_PER_NODE = 40
_AMOUNT_HEAD = re.compile(r"[-+]?[$£€¥]? ?[1-9][0-9]{0,2}(,[0-9]{3})*")
_AMOUNT_TAIL = re.compile(r"[0-9]{3}(\.00?)? ?[$£€¥円]?")


@dataclass(slots=True)
class _Open:
    """A collection whose end has not been reached."""

    node: Map | Seq
    anchor: str | None
    nodes_before: int
    in_brackets: bool
    key: Text | None = None
    height: int = 1


def parse_yaml(source: SourceText, *, is_json: bool = False) -> list[Node]:
    """Every document in the text. Raises InputError with all the mistakes that it can find."""
    builder = _Builder(source, is_json)
    try:
        for event in yaml.parse(source.text, Loader=_LOADER):
            builder.take(event)
            if len(builder.problems) >= MAX_PROBLEMS:
                break
    except yaml.YAMLError as error:
        builder.problems.append(_syntax_problem(source, error))
    if builder.problems:
        raise InputError(builder.problems)
    return [node for node in builder.documents if node != ""]


class _Builder:
    def __init__(self, source: SourceText, is_json: bool) -> None:
        self.source = source
        self.is_json = is_json
        self.documents: list[Node] = []
        self.problems: list[Problem] = []
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            before = self.nodes
            self.nodes += len(event.value) // _CHARACTERS_PER_NODE
            self._finish(self._scalar(event), event.anchor, before, 0)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            node = Map() if kind is yaml.MappingStartEvent else Seq()
            node.mark = self._mark(event)
            self.open.append(_Open(node, event.anchor, self.nodes, bool(event.flow_style)))
            self._within_limits(node.mark, 0)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            done = self.open.pop()
            if done.in_brackets and isinstance(done.node, Seq) and not self.is_json:
                self._refuse_split_amount(done.node)
            self._finish(done.node, done.anchor, done.nodes_before, done.height)
        elif kind is yaml.AliasEvent:
            mark = Mark(self.source, event.start_mark.line, event.start_mark.column)
            if event.anchor not in self.anchors:
                message = f"*{event.anchor} refers to nothing that is complete above it"
                raise InputError(mark.problem("syntax", message))
            target, size, height = self.anchors[event.anchor]
            self.nodes += size
            self._within_limits(mark, height)
            self._finish(target, None, self.nodes, height)

    def _mark(self, event: Any) -> Mark:
        start, end = event.start_mark, event.end_mark
        mark = Mark(self.source, start.line, start.column, end.column - start.column)
        if event.tag not in _HARMLESS_TAGS:
            message = f"the YAML tag {quoted(event.tag)} is not allowed"
            self.problems.append(mark.problem("tag", message, "write plain text and numbers"))
        return mark

    def _scalar(self, event: Any) -> Text:
        text = Text(event.value.strip())
        text.mark = self._mark(event)
        text.plain = not event.style and event.tag != "tag:yaml.org,2002:str"
        if not text.isascii() and text.plain and _CURLY.fullmatch(text):
            message = f"{text[:60]} has curly quotes, which YAML does not read as quotes"
            self.problems.append(text.mark.problem("curly-quotes", message, 'use straight ones: "'))
        return text

    def _within_limits(self, mark: Mark, height: int) -> None:
        if len(self.open) + height > MAX_DEPTH:
            raise InputError(mark.problem("limit", f"this is nested over {MAX_DEPTH} levels deep"))
        if self.nodes > MAX_NODES:
            message = f"this holds over {MAX_NODES:,} values, counting aliases in full"
            raise InputError(mark.problem("limit", message))

    def _finish(self, node: Node, anchor: str | None, nodes_before: int, height: int) -> None:
        self.nodes += 1
        if self.nodes > MAX_NODES:
            self._within_limits(node.mark, 0)
        if anchor:
            self.anchors[anchor] = node, self.nodes - nodes_before, height
        if not self.open:
            self.documents.append(node)
            return
        parent = self.open[-1]
        if height >= parent.height:
            parent.height = height + 1
        if isinstance(parent.node, Seq):
            parent.node.append(node)
        elif parent.key is not None:
            self._set(parent.node, parent.key, node)
            parent.key = None
        elif isinstance(node, Text):
            parent.key = node
        else:
            raise InputError(node.mark.problem("syntax", "a key must be a word or a number"))

    def _refuse_split_amount(self, items: Seq) -> None:
        """`[60,70,100]` is three numbers, but `[1,100]` and `[900, 20,100]` are in doubt."""
        pairs = list(pairwise(items))
        doubtful = [(head, tail) for head, tail in pairs if _splits_amount(head, tail)]
        if not doubtful:
            return
        tight = sum(_touch(head, tail) for head, tail in pairs)
        spaced_elsewhere = tight == len(doubtful) < len(pairs)
        for head, tail in doubtful:
            if spaced_elsewhere or len(head.lstrip("$£€¥")) == 1 or tail[0] == "0":
                message = f"inside brackets, {head},{tail} could be one amount or two"
                advice = f"write {head}{tail}, or put a space after the comma"
                self.problems.append(head.mark.problem("ambiguous", message, advice))
                return

    def _set(self, mapping: Map, key: Text, value: Node) -> None:
        if (
            value == ""
            and mapping
            and _splits_amount(mapping[last := next(reversed(mapping))], key)
        ):
            # In `{price: 1,100}` the 100 has no value of its own, so it can only be thousands.
            head = mapping[last]
            whole = f"{head},{key}"
            mapping[last] = text_at(whole, head.mark._replace(width=len(whole)), plain=True)
        elif key == "<<":
            advice = 'use "extends" or "like" to build on other rules'
            self.problems.append(key.mark.problem("syntax", "merge keys are not read", advice))
        elif key in mapping:
            first = next(own for own in mapping if own == key)
            assert isinstance(first, Text)
            message = f"{quoted(key)} is given twice, first on line {first.mark.line}"
            self.problems.append(key.mark.problem("duplicate-key", message, "keep one of them"))
        else:
            mapping[key] = value


def _touch(first: Node, second: Node) -> bool:
    """Whether a comma alone stands between two values."""
    one, other = first.mark, second.mark
    return one.row == other.row and one.column + one.width + 1 == other.column


def _splits_amount(head: Node, tail: Node) -> bool:
    if not (isinstance(head, Text) and isinstance(tail, Text) and _touch(head, tail)):
        return False
    plain = head.plain and tail.plain
    return plain and bool(_AMOUNT_HEAD.fullmatch(head) and _AMOUNT_TAIL.fullmatch(tail))


def _syntax_problem(source: SourceText, error: yaml.YAMLError) -> Problem:
    at = getattr(error, "problem_mark", None)
    if at is None:
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", source.text)
        row = source.text.count("\n", 0, odd.start() if odd else 0)
        return Mark(source, row, 0).problem("syntax", "this line holds a control character")
    rows = rows_of(source)
    began = getattr(error, "context_mark", None) or at
    if at.line >= len(rows) or not rows[at.line].strip():
        at = began
    mark = Mark(source, at.line, at.column)
    row_text = rows[at.line] if at.line < len(rows) else ""
    if re.match(r"[ -]*\t", row_text):
        return mark.problem("tab", "this line is indented with a tab", "indent with spaces")
    if re.search("[“”‘’]", row_text):
        return mark.problem("curly-quotes", "this line has curly quotes", 'use straight ones: "')
    cause = str(getattr(error, "problem", error))
    advice = "check the indentation, brackets and quotes"
    if "mapping values" in cause:
        advice = 'check the indentation, and put quotes round text that holds ": "'
    elif began.line != at.line:
        advice += f" from line {source.first_line + began.line} on"
    return mark.problem("syntax", f"this is not valid YAML: {cause}", advice)
