"""What listed routes really earn, where bonuses or limits on what is paid make plain sums wrong."""

from collections.abc import Iterator

from rules18xx.engine.routes.bonuses import most_worth, passing
from rules18xx.engine.routes.candidates import Candidate
from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.model import Train
from rules18xx.engine.routes.network import Network
from rules18xx.engine.routes.places import Call
from rules18xx.engine.routes.scoring import Scorer
from rules18xx.engine.routes.watch import Watch

_BUDGET = 30_000
# A listing that is not complete can prove nothing, and only gives CP-SAT a start.
_BUDGET_FOR_A_HINT = 2_000


class Rescoring:
    """Scores one train's listed routes on demand, and each set of stops only once."""

    def __init__(
        self, network: Network, train: Train, scorer: Scorer, watch: Watch, complete: bool
    ) -> None:
        self._network, self._scorer, self._watch = network, scorer, watch
        self._budget = _BUDGET if complete else _BUDGET_FOR_A_HINT
        stops, reads_ends = network.stops, scorer.reads_ends
        self._ranked = [
            (offer, network.visit_bit(n), network.skip_bit(n), reads_ends and network.end_bit(n))
            for n in stops
            for offer in [scorer.offer(n.id)]
        ]
        self._ranked.sort(reverse=True)
        self._paying = [
            (passing(name), bits | sum(network.visit_bit(n) for n in stops if n.hex == name))
            for name, bits in sorted(network.borders_of.items())
        ]
        self._stop_bits = ~network.shared
        self._scores: dict[object, list[tuple[int, int]]] = {}
        calls = [offer.call for offer, *_ in self._ranked]
        self._most_bonus = sum(
            most_worth(bonus, train, calls) * (1 if bonus.subsidy else watch.weight)
            for bonus in network.run.bonuses
            if bonus.is_for(train)
        )
        limits = limits_of(train)
        payable = [n for n in stops if n.stop and n.stop.kind in limits.payable]
        caps = [most for kinds, most in limits.pay.caps if kinds >= limits.payable]
        is_simple = not network.has_free_stops and network.run.rules.pass_blocked_city != "unpaid"
        self._most_paid = min(caps, default=len(stops)) if is_simple else len(stops)
        self._payable = sum(map(network.visit_bit, payable))
        self._least = min((call.value for call in calls), default=0) * train.multiplier

    def ceiling(self, listed: Candidate) -> int:
        """A score that the route cannot exceed, found without scoring it."""
        return listed[0] * self._watch.weight + self._most_bonus

    def scored(self, listed: Candidate, least: int) -> Iterator[Candidate]:
        """The route with each choice of once-only bonuses, if it is legal and may earn `least`."""
        _, used, trail = listed
        unpaid = (used & self._payable).bit_count() - self._most_paid
        if unpaid > 0 and self.ceiling(listed) - unpaid * self._least * self._watch.weight < least:
            return
        passed = tuple([call for call, bits in self._paying if used & bits]) if self._paying else ()
        if (key := (used & self._stop_bits, passed)) not in self._scores:
            self._scores[key] = self._score(used, passed)
            if not len(self._scores) % 256:
                self._watch.check(self._scorer.work, self._budget)
        for points, bits in self._scores[key]:
            yield points, used | bits, trail

    def _score(self, used: int, passed: tuple[Call, ...]) -> list[tuple[int, int]]:
        network, ends = self._network, []
        offers = [o for o, visit, skip, _ in self._ranked if used & visit and not used & skip]
        if self._scorer.reads_ends:
            ends = [offer.call for offer, _, _, end in self._ranked if used & end]
            if len(ends) < 2:
                # It has one arm, out of the first of its stations.
                start = next(n for n in network.stations if used & network.visit_bit(n))
                ends += [offer.call for offer in offers if offer.stop == start.id]
        return [
            (score.points, sum(map(network.common_bit, taken)))
            for taken, score in self._scorer.scores(offers, ends, passed).items()
            if score.points >= 0
        ]
