"""Which titles are alike: each one's nearest, the families that they form, and a map of them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from struct import Struct

from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.site.verdicts import DIFFERENT, SAME, VerdictTable

NEAREST = 5
_LINKS_DRAWN = 2
_DOUBT = 40
"""Weight counted against every pair, so that two titles of which little is known are not twins."""
_LEAST_SHARED = 5
_RESOLUTION = 1.8
"""Above 1, Louvain's method prefers smaller communities."""
_SPACING = 12.5
_GAP = 1.5
_LABEL_ROOM = 165


@frozen
class Kin:
    """Another title, by its place in the catalogue, and how many rules are the same and not."""

    title: int
    closeness: float
    same: int
    different: int


@frozen
class Spot:
    """Where a title sits on the ring. `angle` is in degrees, clockwise from the right."""

    title: int
    family: int
    angle: float
    x: float
    y: float


@frozen
class FamilyMap:
    """Each family lists its most central title first. The ring is centred on the origin."""

    families: tuple[tuple[int, ...], ...]
    unplaced: tuple[int, ...]
    spots: tuple[Spot, ...]
    links: tuple[tuple[Spot, Spot], ...]
    radius: float
    reach: int


def nearest_kin(tables: Mapping[str, VerdictTable], count: int) -> list[list[Kin]]:
    """Each title's nearest. A rule that is undetermined for a pair counts neither way."""
    # Every title has components of its own, so they carry no weight.
    weights = {k: 0 if t.topic == "components" else t.weight for k, t in vocabulary().items()}
    same, different = (_tallies(tables, weights, count, kind) for kind in (SAME, DIFFERENT))
    kin = []
    for title, (alike, unlike) in enumerate(zip(same, different, strict=True)):
        closeness = {
            other: weight / (weight + against + _DOUBT)
            for other, (rules, weight, against) in enumerate(zip(*alike, unlike[1], strict=True))
            if rules >= _LEAST_SHARED and other != title
        }
        nearest = nlargest(NEAREST, closeness, key=closeness.__getitem__)
        kin.append([Kin(n, closeness[n], alike[0][n], unlike[0][n]) for n in nearest])
    return kin


def _tallies(
    tables: Mapping[str, VerdictTable], weights: Mapping[str, int], count: int, verdict: str
) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """For each title: how many rules have this verdict against each other title, and their weight.

    A large integer holds a 16-bit counter for every title, so one addition counts for them all.
    """
    against = {}
    for key, table in tables.items():
        givers = [0] * len(table.triangle)
        for title, answer in enumerate(table.classes):
            givers[answer] |= 1 << 16 * title
        against[key] = [
            sum(titles for b, titles in enumerate(givers) if table.between(a, b) == verdict)
            for a in range(len(givers))
        ]
    counters = Struct(f"<{count}H")
    for title in range(count):
        rows = {key: against[key][table.classes[title]] for key, table in tables.items()}
        totals = sum(rows.values()), sum(row * weights[key] for key, row in rows.items())
        rules, weight = (counters.unpack(each.to_bytes(counters.size, "little")) for each in totals)
        yield rules, weight


def family_map(kin: Sequence[Sequence[Kin]]) -> FamilyMap:
    families = _families(kin)
    places = sum(len(family) + _GAP for family in families)
    radius = round(max(120, places * _SPACING / (2 * math.pi)), 1)
    spots: dict[int, Spot] = {}
    for number, family in enumerate(families):
        for title in family:
            angle = 360 * (len(spots) + _GAP * (number + 1)) / places - 90
            x, y = (round(radius * part(math.radians(angle)), 1) for part in (math.cos, math.sin))
            spots[title] = Spot(title, number, round(angle, 2), x, y)
    pairs = {
        (min(title, near.title), max(title, near.title))
        for title in spots
        for near in kin[title][:_LINKS_DRAWN]
    }
    return FamilyMap(
        families,
        tuple(title for title in range(len(kin)) if title not in spots),
        tuple(spots.values()),
        tuple((spots[one], spots[other]) for one, other in sorted(pairs)),
        radius,
        round(radius + _LABEL_ROOM),
    )


def _families(kin: Sequence[Sequence[Kin]]) -> tuple[tuple[int, ...], ...]:
    """Communities of the graph of nearest titles, largest first, each walked from its centre."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    for title, nearest in enumerate(kin):
        graph.add_weighted_edges_from((title, near.title, near.closeness**4) for near in nearest)
    families = []
    for members in networkx.community.louvain_communities(graph, resolution=_RESOLUTION, seed=0):
        part = graph.subgraph(sorted(members))
        tree = networkx.maximum_spanning_tree(part)
        central = sorted(members, key=lambda title: (-part.degree(title, weight="weight"), title))
        walks = (title for start in central for title in networkx.dfs_preorder_nodes(tree, start))
        families.append(tuple(dict.fromkeys(walks)))
    return tuple(sorted(families, key=lambda family: (-len(family), family)))
