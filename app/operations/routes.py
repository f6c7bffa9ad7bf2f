"""The best routes in a position, and how a player's own compare."""

import time
from dataclasses import asdict, field
from functools import partial

from rules18xx.compiler.cases.positions.reading import Position, prepare, read_position
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.model import Route, Run
from rules18xx.engine.routes.watch import Progress
from rules18xx.engine.track.board import stop_name
from rules18xx.operations.inputs import DocumentLike, RulesetLike, Titles, as_document, as_ruleset


@frozen
class TrainRun:
    """One train's route. `paid` gives the value of each stop that counts; `working`, the sum."""

    train: str
    stops: tuple[str, ...]
    hexes: tuple[str, ...]
    revenue: int
    paid: dict[str, int]
    bonuses: dict[str, int]
    working: str
    subsidy: int = 0

    def to_json(self) -> dict[str, object]:
        return asdict(self) | {"stops": list(self.stops), "hexes": list(self.hexes)}


@frozen
class ClaimResult:
    """A player's legal routes. `missed` is how far they fall short of the best found."""

    revenue: int
    missed: int
    routes: tuple[TrainRun, ...]
    wrong_sums: tuple[str, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "revenue": self.revenue,
            "missed": self.missed,
            "routes": [route.to_json() for route in self.routes],
            "wrong_sums": list(self.wrong_sums),
        }


@frozen
class RoutesResult:
    """`title` is None under the common rules. `not_compared` names trains with their own reach.

    `left_out` names the title's rules that could not be applied; `subsidy` is beside the revenue.
    """

    id: str
    title: str | None
    company: str
    revenue: int
    optimal: bool
    upper_bound: int
    seconds: float
    routes: tuple[TrainRun, ...]
    idle: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_compared: tuple[str, ...]
    claimed: ClaimResult | None
    _run: Run = field(repr=False, compare=False)
    _found: tuple[Route, ...] = field(repr=False, compare=False)
    subsidy: int = 0
    left_out: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        plain = ("id", "title", "company", "revenue", "optimal", "upper_bound", "seconds")
        return {
            **{key: getattr(self, key) for key in plain},
            "routes": [route.to_json() for route in self.routes],
            **{key: list(getattr(self, key)) for key in ("idle", "assumptions", "not_compared")},
            "claimed": self.claimed and self.claimed.to_json(),
            "subsidy": self.subsidy,
            "left_out": list(self.left_out),
        }

    @property
    def heading(self) -> str:
        """The answer in one line."""
        under = f" under {self.title}" if self.title else ""
        proof = "proved best" if self.optimal else f"not proved; at most {self.upper_bound}"
        if self.left_out:
            proof = f"not proved; leaves out {', '.join(self.left_out)}"
        beside = f", and {self.subsidy} for its treasury" if self.subsidy else ""
        return f"{self.id}{under}: {self.company} earns {self.revenue}{beside} ({proof})"

    def to_svg(self) -> str:
        """The board with the best routes drawn on it."""
        from rules18xx.reports.drawing.board import board_svg

        return board_svg(self._run.board, self.company, self._found, title=self.heading)


def routes(
    position: DocumentLike, title: RulesetLike | None = None, *, time_limit: float | None = None
) -> RoutesResult:
    """The best routes in a position (a file, or its data) under `title`, or under its own."""
    chosen = None if title is None else as_ruleset(title)
    return solve(as_document(position, "position"), chosen, Titles(), time_limit)


def solve(
    document: Document,
    chosen: Ruleset | None,
    titles: Titles,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> RoutesResult:
    """`titles` loads the rulesets that the position itself names."""
    loader = partial(titles.named_in, document)
    position = read_position(document, loader)
    ruleset = chosen
    if ruleset is None and position.title and not position.self_contained:
        ruleset = loader(position.title)
    prepared = prepare(position, ruleset)
    run = prepared.run
    claimed = None if position.claimed is None else _check_claims(position, run)
    started = time.process_time()
    best = best_routes(run, time_limit, progress)
    seconds = round(time.process_time() - started, 6)
    # A search that was cut short may not have matched the player.
    found = max(best.routes, claimed or (), key=_total)
    idle = [train.name for train in run.trains if not train.car]
    for route in found:
        idle.remove(route.train.name)
    return RoutesResult(
        id=position.id,
        title=ruleset.spec if ruleset else None,
        company=run.company,
        revenue=_total(found),
        optimal=_total(found) == best.upper_bound and not best.left_out,
        upper_bound=best.upper_bound,
        seconds=seconds,
        routes=tuple(map(_train_run, found)),
        idle=tuple(idle),
        assumptions=prepared.assumptions,
        not_compared=prepared.not_compared,
        claimed=None if claimed is None else _claim_result(position, run, claimed, _total(found)),
        _run=run,
        _found=found,
        subsidy=sum(route.subsidy for route in found),
        left_out=best.left_out,
    )


def _check_claims(position: Position, run: Run) -> tuple[Route, ...]:
    """The claimed routes, scored. An error points at the first that cannot join those before it."""
    claims = position.claims()
    checked: tuple[Route, ...] = ()
    for index in range(len(claims)):
        try:
            checked = check_routes(run, claims[: index + 1])
        except RuleError as error:
            problem = position.document.problem(("claimed", index), error.rule, error.reason)
            raise InputError(problem) from None
    return checked


def _claim_result(
    position: Position, run: Run, checked: tuple[Route, ...], best: int
) -> ClaimResult:
    cars = {train.name.casefold() for train in run.trains if train.car}
    claimed = [route for route in position.claimed or () if route["train"].casefold() not in cars]
    wrong = tuple(
        f"The {route.train.name} train earns {route.revenue}, not {written['revenue']}."
        for written, route in zip(claimed, checked, strict=True)
        if written.get("revenue", route.revenue) != route.revenue
    )
    total = _total(checked)
    return ClaimResult(total, best - total, tuple(map(_train_run, checked)), wrong)


def _total(found: tuple[Route, ...]) -> int:
    return sum(route.revenue for route in found)


def _train_run(route: Route) -> TrainRun:
    return TrainRun(
        train=route.train.name,
        stops=tuple(map(stop_name, route.line.stops)),
        hexes=route.line.hexes,
        revenue=route.revenue,
        paid={stop_name(stop): value for stop, value in route.paid},
        bonuses={bonus.name: bonus.amount for bonus in route.bonuses},
        working=route.working,
        subsidy=route.subsidy,
    )
