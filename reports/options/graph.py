"""Lays out the graph of which choices clash with, need or include which."""

import math
from collections.abc import Sequence
from itertools import combinations

from rules18xx.compiler.checks.option_survey import Conflict, Fit
from rules18xx.engine.frozen import frozen

_LABEL_ROOM = 170
_NODE_SPACING = 46


@frozen
class GraphNode:
    """`side` is -1 for a label to the left of the node and 1 for one to its right."""

    id: str
    is_mode: bool
    x: float
    y: float
    side: int


@frozen
class GraphEdge:
    kind: str
    why: str
    start: GraphNode
    end: GraphNode


@frozen
class OptionGraph:
    """Centred on the origin. `free` lists the choices that are tied to no other."""

    half_width: float
    half_height: float
    nodes: tuple[GraphNode, ...]
    edges: tuple[GraphEdge, ...]
    free: tuple[str, ...]


def option_graph(fits: Sequence[Fit], conflicts: Sequence[Conflict]) -> OptionGraph:
    """A ring, ordered so that related choices sit together and few lines cross."""
    import networkx

    ids = [fit.id for fit in fits]
    links = [link for link in _links(fits, conflicts) if link[0] in ids and link[1] in ids]
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_edges_from((ids.index(one), ids.index(other)) for one, other, _, _ in links)
    ring = [fits[index] for index in networkx.utils.cuthill_mckee_ordering(graph)]
    radius = max(70, _NODE_SPACING * len(ring) / 3)
    nodes = {}
    for place, fit in enumerate(ring):
        angle = 2 * math.pi * (place + 0.5) / len(ring)
        x, y = round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)
        nodes[fit.id] = GraphNode(fit.id, fit.is_mode, x, y, -1 if x < 0 else 1)
    return OptionGraph(
        round(radius + _LABEL_ROOM),
        round(radius + 20),
        tuple(nodes.values()),
        tuple(GraphEdge(kind, why, nodes[one], nodes[other]) for one, other, kind, why in links),
        tuple(id_ for id_ in ids if id_ not in nodes),
    )


def needed_mode(fit: Fit, fits: Sequence[Fit]) -> str | None:
    """The one mode, among several, in which an option is allowed."""
    tied = not fit.is_mode and len(fit.players) == 1 and sum(f.is_mode for f in fits) > 1
    return next(iter(fit.players)) if tied else None


def _links(fits: Sequence[Fit], conflicts: Sequence[Conflict]) -> list[tuple[str, str, str, str]]:
    """A clash that follows from an option needing some mode is drawn as that need alone."""
    needs = {fit.id: needed_mode(fit, fits) for fit in fits}
    modes = {fit.id for fit in fits if fit.is_mode}

    def implied(one: str, other: str) -> bool:
        sides = [id_ if id_ in modes else needs[id_] for id_ in (one, other)]
        return None not in sides and sides[0] != sides[1] and not {one, other} <= modes

    links = [
        (one, other, "sometimes" if c.players or len(c.options) > 2 else "clash", c.why)
        for c in conflicts
        for one, other in combinations(c.options, 2)
        if not implied(one, other)
    ]
    for fit in fits:
        needed = filter(None, [*fit.needs, needs[fit.id]])
        links += [(fit.id, other, "needs", f"{fit.id} needs {other}") for other in needed]
        links += [(fit.id, other, "needs", f"{fit.id} includes {other}") for other in fit.includes]
    return links
