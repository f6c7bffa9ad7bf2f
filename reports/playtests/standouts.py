"""The companies, privates and trains that stand out: from their like, or from the base."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from statistics import median

from rules18xx.reports.playtests import wording
from rules18xx.reports.playtests.intervals import ALPHA, Estimate
from rules18xx.reports.playtests.results import Part, Standout
from rules18xx.reports.playtests.topics import Topic

# Parts are meant to differ, and enough games would prove any difference. So to stand out, a figure
# must surely be this many times the median of its like. Trains have no like.
_TIMES_ITS_LIKE = {
    ("companies", "earning_power"): 1.2,
    ("companies", "return"): 1.5,
    ("companies", "owner_wins"): 1.5,
    ("privates", "return"): 1.5,
    ("privates", "yield"): 2,
    ("privates", "owner_wins"): 1.5,
}
# A company's return is left out, since it changes with the mere length of the game.
_AGAINST_BASE = {*_TIMES_ITS_LIKE, ("trains", "return")} - {("companies", "return")}
_TIMES_THE_BASE = 1.2
_NOUNS = {"companies": "company", "privates": "private", "trains": "train"}


def among_their_like(
    topics: Iterable[Topic],
    estimate: Callable[[Topic, float], Estimate | None],
    kinds: Mapping[str, str],
) -> Iterator[Standout]:
    """The parts that are far stronger than the others. A company is held against its own kind."""
    tested = [each for each in topics if (each.group, each.id) in _TIMES_ITS_LIKE]
    found = {each: estimate(each, ALPHA / len(tested)) for each in tested}
    fewest = wording.FEWEST_TO_STAND_OUT
    known = {topic: each for topic, each in found.items() if each and each.games >= fewest}

    def like(topic: Topic) -> tuple[str, str, str | None]:
        kind = kinds.get(topic.part or "") if topic.group == "companies" else None
        return topic.group, topic.id, kind

    for topic, own in known.items():
        others = [each.mean for t, each in known.items() if t != topic and like(t) == like(topic)]
        usual = median(others) if len(others) > 1 else 0
        if usual > 0 and (own.low or 0) > usual * _TIMES_ITS_LIKE[topic.group, topic.id]:
            scale = 100 if topic.is_rate else 1
            figures = f"{own.mean * scale:,.0f}%, against {usual * scale:,.0f}% for the others"
            name = topic.part or ""
            text = _told(topic.group, name, "stands out as strong", topic.label, figures)
            yield Standout(topic.group, name, topic.id, own.mean / usual, text)


def against_the_base(sort: str, name: str, part: Part) -> Iterator[Standout]:
    """The figures of this part that the change moves far, and beyond doubt."""
    for id_, measure in part.items():
        value, base = measure.value, measure.base
        if (sort, id_) in _AGAINST_BASE and measure.detected and value and base:
            least = 0.01 if measure.is_rate else 1
            times = max(value.mean, least) / max(base.mean, least)
            if max(times, 1 / times) >= _TIMES_THE_BASE:
                now, before = (wording.number(each.mean, measure) for each in (value, base))
                finding = "stands out as stronger" if times > 1 else "is weaker"
                figures = f"{now}, against {before} under the base"
                text = _told(sort, name, finding, measure.label, figures)
                yield Standout(sort, name, id_, times, text)


def ranked(found: Iterable[Standout]) -> tuple[Standout, ...]:
    """Each part once, by its most striking figure; the strongest first."""
    best: dict[tuple[str, str], Standout] = {}
    for each in sorted(found, key=lambda each: -each.times):
        best.setdefault((each.sort, each.id), each)
    return tuple(best.values())


def _told(sort: str, name: str, finding: str, label: str, figures: str) -> str:
    return f"The {_NOUNS[sort]} {name} {finding}: {label.lower()} {figures}."
