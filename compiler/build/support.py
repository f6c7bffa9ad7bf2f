"""Whether a ruleset can be played: what it lacks, and what it holds that the engine cannot run.

Nothing is built here, so asking is cheap.
"""

from collections.abc import Iterator, Mapping
from itertools import chain, permutations
from typing import Any

from rules18xx.compiler.build.routes import ROUTE_KEYS
from rules18xx.compiler.build.steps import STEPS
from rules18xx.compiler.problems import Problem, quoted, suggest
from rules18xx.compiler.ruleset.ruleset import STATE_WORDS, Ruleset
from rules18xx.compiler.schema.forms import as_written, outline

# Keys that every game needs. Each step names those that it needs besides.
NEEDED = (
    *("players", "bank_size", "starting_cash", "certificate_limit", "market", "phases", "trains"),
    *("tiles", "corporations", "certificates", "rounds", "sequence", "operating_order"),
    *("float_percent", "capitalisation", "pool_limit", "holding_limit", "sale_price_drop"),
    *("first_sale", "home_token_timing", "tile_lay_reach", "upgrade_rule", "route_min_stops"),
    *("end_in_blocked_city", "pass_blocked_city", "bank_break_in_or", "bank_break_in_sr"),
)
_BUILT_MAP = ("map_building", "destination_revenue")
# Fields that a catalogue title may leave unknown, but a game may not.
_NEEDED_FIELDS = {"town_upgrades": ("single", "double")}
_STAGES = ("before", "steps", "after", "anytime")

# Keys that bind the people at the table, or sum up what other keys say in full.
DESCRIPTIVE = {
    *("player_cash_visible", "company_cash_visible", "deals_visible", "bank_cash_visible"),
    *("closes_on_use", "final_train_available", "unlimited_tiles", "limited_items"),
    "features",
}

# The values that the engine runs. A pattern is a value, a type, a tuple of alternatives, or a
# mapping that lists every field that may be present, with "*" for any id.
ANY = object
_TIMING = ("now", "this_round", "this_set", "next_set")
_EXPORTS = tuple(
    list(moments) for n in (1, 2) for moments in permutations(("cycle_ends", "auction_stalls"), n)
)
_DUTY = ("always", "if_route", "never")
_MOMENT = (str, {"phase": str})
_STEP = ("never", int)
RUNS: dict[str, Any] = {
    **dict.fromkeys(ROUTE_KEYS, ANY),
    **dict.fromkeys(("players", "currency", "starting_cash", "certificate_limit"), ANY),
    **dict.fromkeys(("bank_size", "phases", "map", "tiles", "corporations", "certificates"), ANY),
    **dict.fromkeys(("privates", "events", "rounds", "sequence"), ANY),
    "train_export": (
        "none",
        {"after": _EXPORTS, "*": ANY},
    ),
    **dict.fromkeys(("unsold_at_float", "special_tiles", "operating_order", "split_sales"), ANY),
    **dict.fromkeys(("bids_commit_cash", "small_payout_restacks", "bank_breaks_at"), ANY),
    **dict.fromkeys(("map_pieces", "map_building", "map_source", "map_layout"), ANY),
    **dict.fromkeys(
        ("premade_maps", "destination_revenue", "launch_auction", "leadoff_train"), ANY
    ),
    **dict.fromkeys(("merger_round", "merger_decision", "headquarters", "traded_in_train"), ANY),
    **dict.fromkeys(("blocked_rise", "track_to_fixed_city", "after_bankruptcy"), ANY),
    **dict.fromkeys(("winner_tie", "bankrupt_rank", "expansion", "automated_opponent"), ANY),
    **dict.fromkeys(("pool_trains_rust", "trade_in_at_limit", "leadoff_phase", "sell_down"), ANY),
    **dict.fromkeys(("closing_company", "simultaneous_moves", "idle_round_priority"), ANY),
    **dict.fromkeys(("sale_proceeds", "no_route_move", "president_certificate_count"), ANY),
    **dict.fromkeys(("track_to_bridge", "barred_upgrades", "custom_map", "unbroken_tie"), ANY),
    **dict.fromkeys(("bankrupt_assets", "bankruptcy_default", "final_merger_round"), ANY),
    **dict.fromkeys(("bank_pays_starting_cash", "bank_recovers", "bank_break_in_mr"), ANY),
    **dict.fromkeys(("loans", "shorts", "conversion", "mergers", "acquisition", "draft"), "none"),
    **dict.fromkeys(("nationalisation", "bid_boxes", "concessions", "destinations"), "none"),
    **dict.fromkeys(("price_protection", "receivership"), "none"),
    "trainless_penalty": ("none", "liquidated"),
    "revenue_basis": "routes",
    "market": {"layout": "square", "rows": ANY, "zones": ANY},
    "trains": {"*": {"obsolete_on": None, "*": ANY}},
    "unsold_private": ("no_discount", "dealt", {"discount": int, "applies_to": "first"}),
    "advance_bids": ("none", dict),
    "first_round_sales": ("forbidden", "allowed"),
    "first_sale": ("any_time", "second_round", "after_operating"),
    "stock_turn_order": ("sell_buy", "either_order", "sell_buy_sell", "one_or_other"),
    "buys_per_turn": (1, {"multi_buy": ANY, "at_launch": "president", "otherwise": 1}),
    "sell_just_bought": ("allowed", "forbidden"),
    "pool_limit": (int, "none"),
    "pool_limit_exceptions": "none",
    "holding_limit": (int, "none"),
    "holding_limit_exceptions": ("none", {"market_zone": ANY, "*": False}),
    "certificate_limit_exempt": "colored_zones",
    "sale_price_drop": (
        "none",
        {
            "per": ("share", "block", "certificate"),
            "direction": ("down", "left"),
            "seller": "any",
            "ledge": "none",
            "max_steps": "unlimited",
            "only_after": "start",
        },
    ),
    "sold_out_move": {"move": ANY, "at_top": ANY, "min_shares": "any", "pool_penalty": "none"},
    "company_purchases": (
        "none",
        {"own_shares": ("never", "operating_round"), "privates": ANY, "*": False},
    ),
    "company_sales": ("none", "one_share"),
    "stock_round_end": {"ends_on": "no_trade", "priority": "after_last_actor"},
    "stack_arrival": "bottom",
    "float_percent": (int, "president"),
    "capitalisation": ("full", "incremental"),
    "starting_price": ("chosen_par", "from_bid"),
    "presidency_in_pool": "never",
    "presidency_swap_on_sale": True,
    "presidency_tie": "left_of_seller",
    "tile_lay_reach": ("connected", "anywhere"),
    "tile_lays": (
        1,
        {
            "tiles": int,
            "upgrades": ANY,
            "fees": "none",
            "placement": "free",
            "companies": "all",
            "turns": "all",
            "first_turn_extra": 0,
            "from": "start",
            "until": "end",
        },
    ),
    "upgrade_rule": ("permissive", "semi_restrictive", "restrictive_except_cities", "restrictive"),
    "town_upgrades": (
        "never",
        {"value_rises": ANY, "from": "start", "*": ("never", "town")},
    ),
    "home_token_timing": ("president_bought", "float", "round_start", "first_turn"),
    "token_costs": (list, {"kind": "charter"}),
    "tokens_per_turn": ANY,
    "token_reach": ("connected", "connected_to_home"),
    "best_revenue_required": (
        "required",
        "not_required",
        "if_pointed_out",
        "if_shareholder_points_out",
    ),
    "route_bonuses": ("none", {"markers": ANY, "*": False}),
    "route_restrictions": "none",
    "route_treasury_income": False,
    "special_trains": (
        "none",
        {"higher_values": ANY, "local": ANY, "doubling": ANY, "best_of": ANY, "*": False},
    ),
    "dividend_move": (
        "none",
        {
            "one_space": ("any", int),
            **dict.fromkeys(("two_spaces", "three_spaces", "four_spaces", "five_spaces"), _STEP),
            "must_exceed": "none",
            "jumps_from_phase": "",
            "jumps_for": "all",
            "half_payout": ("same", "stays", "one_space"),
            "*": "same",
        },
    ),
    "treasury_dividends": ("none", "pool", "treasury"),
    "withhold_move": ("left", "none"),
    "partial_payout": ("none", {"percent": int, "rounding": ANY}),
    "train_trading": (
        "never",
        {
            "min_price": int,
            "max_price": ANY,
            "from": _MOMENT,
            "other_president": "same_terms",
            "last_train": "free",
        },
    ),
    "must_own_train": _DUTY,
    "minor_must_own_train": _DUTY,
    "train_return": "never",
    "forced_train": {
        "choice": ("cheapest", "any"),
        "pool": True,
        "from_company": ("never", "up_to_face", "any_price"),
        "same_president": False,
    },
    "emergency_sales": ANY,
    "bank_trains_per_turn": "unlimited",
    "private_player_trade": (
        "never",
        {"when": "buyer_turn", "first_round": ANY, "emergency": False},
    ),
    "private_buy_in": (
        "never",
        {"privates": ANY, "from": _MOMENT, "until": _MOMENT, "min_percent": int, "*": int},
    ),
    "private_blocks_hex": (True, False, "some"),
    "privates_close": ({"phase": str}, str),
    "private_sale_to_bank": "never",
    "bankruptcy": ("ends_game", "ends_game_unless_agreed"),
    "bank_break_in_or": (*_TIMING, "no_effect"),
    "bank_break_in_sr": ("one_round", "next_set", "no_effect"),
    "top_of_market": ("nothing", *_TIMING),
    "last_phase_end": ("nothing", *_TIMING),
    "end_precedence": ("first", "soonest", "last"),
}

_TYPE_WORDS = {int: "a whole number", str: "a name", list: "a list", dict: "keys and values"}
_MOST_NAMED = 4

# The path to a part of a rule, its value, and the pattern that it does not match.
_Part = tuple[tuple[str, ...], Any, Any]


def obstacles(ruleset: Ruleset) -> list[Problem]:
    """Each rule that a game needs and the ruleset lacks, and each that the engine cannot run."""
    return list(_obstacles(ruleset))


def _obstacles(ruleset: Ruleset) -> Iterator[Problem]:
    needed = dict.fromkeys((*NEEDED, *(_BUILT_MAP if ruleset.get("map_pieces") else ["map"])))
    for path, name in chain.from_iterable(map(steps_in, _values(ruleset, "rounds"))):
        if name in STEPS:
            needed |= dict.fromkeys(STEPS[name].needs)
        else:
            advice = suggest(name, STEPS, f"the steps are {', '.join(STEPS)}")
            message = f"no step is named {quoted(name)}"
            yield ruleset.problem(
                "rounds", *path, message=message, code="unknown-step", help=advice
            )
    for key in needed:
        if not _values(ruleset, key):
            message = f'"{key}" is {STATE_WORDS[ruleset.state(key)]} in {ruleset.label}'
            yield ruleset.problem(
                key, message=f"{message}, and a game needs it", code="missing-rule"
            )
    for key, fields in _NEEDED_FIELDS.items():
        for field in fields:
            if any(isinstance(v, Mapping) and field not in v for v in _values(ruleset, key)):
                message = f'"{key}.{field}" is not known in {ruleset.label}, and a game needs it'
                yield ruleset.problem(key, message=message, code="missing-rule")
    for key, rule in ruleset.rules.items():
        if key in DESCRIPTIVE:
            continue
        if rule.state == "described" and key not in needed:
            message = f'"{key}" is only described in words: {rule.origin.note or "it has no value"}'
            yield ruleset.problem(key, message=message, code="cannot-run")
        elif rule.condition:
            message = f'"{key}" has a condition that is only in words: {rule.condition}'
            yield ruleset.problem(key, message=message, code="cannot-run")
        elif parts := [p for v in rule.values for p in _not_run(v, RUNS.get(key, ()))]:
            yield _cannot_run(ruleset, key, parts)


def _cannot_run(ruleset: Ruleset, key: str, parts: list[_Part]) -> Problem:
    named = {".".join((key, *path)): (value, runs) for path, value, runs in parts[:_MOST_NAMED]}
    faults = ", ".join(f"{name} is {_written(value)}" for name, (value, _) in named.items())
    message = f'the engine cannot run "{key}" as {ruleset.label} has it: {faults}'
    advice = "; ".join(
        f"it runs only without {name}"
        if runs in ((), None)
        else f"it runs when {name} is {_written(runs)}"
        for name, (_, runs) in named.items()
    )
    return ruleset.problem(key, *parts[0][0], message=message, code="cannot-run", help=advice)


def _written(pattern: Any) -> str:
    """A value or a pattern, as a file would have it."""
    if isinstance(pattern, tuple):
        return " or ".join(map(_written, pattern))
    if isinstance(pattern, type):
        return _TYPE_WORDS[pattern]
    if isinstance(pattern, Mapping):
        return outline(field for field in pattern if field != "*")
    if isinstance(pattern, list):
        return f"[{', '.join(map(_written, pattern))}]"
    return as_written(pattern) or '""'


def _values(ruleset: Ruleset, key: str) -> list[Any]:
    """The key's value, or its values at each player count."""
    return ruleset.rules[key].values if key in ruleset.rules else []


def steps_in(rounds: Mapping[str, Any]) -> Iterator[tuple[tuple[str, str, int], str]]:
    """The path and the name of each step that these rounds list."""
    for id_, round_ in rounds.items():
        for stage in _STAGES:
            for index, name in enumerate(round_[stage]):
                yield (id_, stage, index), name


def _not_run(value: Any, pattern: Any, path: tuple[str, ...] = ()) -> Iterator[_Part]:
    """The smallest parts of `value` that do not match."""
    if _matches(value, pattern):
        return
    forms = pattern if isinstance(pattern, tuple) else (pattern,)
    fields = next((form for form in forms if isinstance(form, Mapping)), None)
    if fields is None or not isinstance(value, Mapping):
        yield path, value, pattern
        return
    for field, part in value.items():
        yield from _not_run(part, fields.get(field, fields.get("*", ())), (*path, field))


def _matches(value: Any, pattern: Any) -> bool:
    if isinstance(pattern, tuple):
        return any(_matches(value, alternative) for alternative in pattern)
    if isinstance(pattern, type):
        return isinstance(value, pattern)
    if isinstance(pattern, Mapping):
        return isinstance(value, Mapping) and all(
            _matches(part, pattern.get(field, pattern.get("*", ())))
            for field, part in value.items()
        )
    return bool(value == pattern)
