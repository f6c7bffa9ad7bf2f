"""What goes on a teaching sheet, section by section."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.compiler.ruleset.ordinary import is_ordinary
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import TOPICS, Term, vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.answers import DOUBT, answer_flag, answer_text
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.rules.stated import says_something, stated
from rules18xx.reports.rules.surprise import has_mechanic
from rules18xx.reports.rules.tables import Table, rule_table
from rules18xx.reports.sentences import describe_entry

SPECIAL, ROUTES, MARKET = "What is special", "Routes", "The market"

_SECTIONS = {
    "Set-up": "players starting_cash bank_size certificate_limit advance_bids unsold_private",
    SPECIAL: "features",
    "Turn order": "sequence rounds stock_round_end operating_order",
    "Shares and companies": "stock_turn_order starting_price float_percent capitalisation",
    "Track and stations": "tile_lays upgrade_rule home_token_timing",
    ROUTES: "train_distance route_min_stops town_counting same_hex_twice",
    "Dividends": "partial_payout",
    "Trains": "trains",
    "Phases": "phases",
    "Private companies": "privates",
    MARKET: "market",
    "End of the game": "",
}
"""The rules that each section opens with. Other weighty rules follow, by topic."""

_BY_KEY = {key: heading for heading, keys in _SECTIONS.items() for key in keys.split()}
_BY_TOPIC = {
    "setup": "Set-up",
    "order": "Turn order",
    **dict.fromkeys(("stock", "companies", "mergers"), "Shares and companies"),
    **dict.fromkeys(("track", "stations"), "Track and stations"),
    **{topic: TOPICS[topic] for topic in ("routes", "dividends", "trains", "privates", "end")},
}
_WEIGHTY = 5
_BASIC_ROUTES = (
    "Unless a rule here says otherwise, each train runs one unbroken route that includes one of "
    "the company's stations. A route uses no track twice, shares none with the company's other "
    "trains, and goes no further than an off-board area. It earns the sum of its stops."
)


@frozen
class Section:
    """`unknown` has the question of each main rule that the ruleset does not answer."""

    heading: str
    points: tuple[str, ...]
    tables: tuple[Table, ...]
    unknown: tuple[str, ...]


def sections(ruleset: Ruleset) -> Iterator[Section]:
    terms: dict[str, list[Term]] = {heading: [] for heading in _SECTIONS}
    for term in sorted(vocabulary().values(), key=_place):
        if heading := _section_of(term):
            terms[heading].append(term)
    said = stated(ruleset)
    for heading, under in terms.items():
        tables = {term.key: _table(term.key, ruleset) for term in under}
        points = [text for t in under if not tables[t.key] for text in _points(t, ruleset, said)]
        if heading == ROUTES and ruleset.get("revenue_basis", "routes") == "routes" and points:
            points.insert(0, _BASIC_ROUTES)
        unknown = tuple(
            term.question
            for term in under
            if term.key in _BY_KEY and ruleset.state(term.key) == "unknown"
            if term.weight >= _WEIGHTY and term.key not in ("features", "sequence")
        )
        if points or unknown or any(tables.values()):
            yield Section(heading, tuple(points), tuple(filter(None, tables.values())), unknown)


def _place(term: Term) -> tuple[int, int]:
    return list(_BY_KEY).index(term.key) if term.key in _BY_KEY else len(_BY_KEY), -term.weight


def _section_of(term: Term) -> str | None:
    if term.key in _BY_KEY or "x-mechanic" in term.schema:
        return _BY_KEY.get(term.key, SPECIAL)
    return _BY_TOPIC.get(term.topic) if term.weight >= _WEIGHTY else None


def _table(key: str, ruleset: Ruleset) -> Table | None:
    """Without the entries that need more players than there are."""
    rule, players = spoken(key, ruleset), ruleset.players
    if rule and players and "x-table" in vocabulary()[key].schema and rule.value:
        used = {
            id_: {field: part for field, part in entry.items() if field != "min_players"}
            for id_, entry in rule.value.items()
            if entry.get("min_players", 1) <= players
        }
        rule = replace(rule, value=used)
    return rule_table(rule)


def _points(term: Term, ruleset: Ruleset, said: Ruleset) -> list[str]:
    """What the title has. What it lacks goes unsaid, and so does a rule that is only supposed."""
    rule = ruleset.rules.get(term.key)
    if rule is None or not says_something(rule) or is_ordinary(rule.origin):
        return []
    if term.key == "features" and rule.value is not None:
        return list(rule.value.values())
    if term.key == "rounds" and rule.value is not None:
        return [
            describe_entry(term.schema, name, each, ["steps", *["before"] * bool(each["before"])])
            for name, each in rule.value.items()
            if len(each["steps"]) > 1
        ]
    name = term.schema.get("x-mechanic") if _section_of(term) == SPECIAL else None
    if name and not has_mechanic(term.key, ruleset):
        return []
    if not (rule := spoken(term.key, said)) or not says_something(rule):
        return []
    text = answer_text(rule, (), ruleset.players)
    doubt = DOUBT if rule.has_value and answer_flag(rule, ()) else ""
    return [f"{name}. {text}{doubt}" if name else text + doubt]
