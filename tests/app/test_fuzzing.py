"""No input gives a traceback: our own parsers on any text, and the commands on spoilt files."""

from contextlib import suppress
from random import Random

import pytest
from fuzzing import LOG, TRIALS
from hypothesis import given
from hypothesis import strategies as st

import rules18xx
from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.catalogue.spec import parse_spec
from rules18xx.compiler.problems import InputError
from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.tiles import FIRST_STOP


def made_of(*words):
    """Text that is mostly the language's own words."""
    pieces = st.sampled_from(words)
    return st.lists(st.one_of(pieces, pieces, pieces, st.text(max_size=3)), max_size=9).map("".join)


def joined(separator, parts):
    return st.lists(parts, min_size=1, max_size=4).map(separator.join)


SPECS = made_of(
    *("1830", "1822+", "Lost Atlas", "+", "+", "short", "small-bank", ".yaml", " ", "~", "C:\\"),
    *("/", "..", "\0", "\ud800", "x" * 300),
)
FIELDS = st.builds(
    "{}:{}".format,
    st.sampled_from(["a", "b", "revenue", "slots", "cost", "edge", "type", "groups", "terminal"]),
    made_of("0", "5", "6", "_0", "_1", "30", "yellow_", "diesel_", "|", "impassable", ",000", "²"),
)
PARTS = st.one_of(
    st.sampled_from(["city=revenue:20", "town=revenue:10", "junction", "path=a:0,b:_0", "label=Y"]),
    st.builds("{}={}".format, made_of("city", "path", "upgrade", "border"), joined(",", FIELDS)),
)
VALUES = st.recursive(
    st.one_of(st.none(), st.integers(-2, 70), st.floats(), made_of("IR", "TR", "_1", "-0", ",")),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(made_of("train"), inner, max_size=2)
    ),
    max_leaves=4,
)
TYPES = """pass bid par buy_shares sell_shares lay_tile place_token run_routes dividend buy_train
    discard_train buy_company bankrupt end_game undo redo message"""
KEYS = """id entity_type action_id company price corporation share_price shares percent hex tile
    rotation city routes kind train exchange auto_actions"""
ACTIONS = st.fixed_dictionaries(
    {"type": st.sampled_from(TYPES.split()), "entity": st.sampled_from([1, 2, "IR", "MF", None])},
    optional=dict.fromkeys(KEYS.split(), VALUES),
)
CATALOGUE = Catalogue()


@given(SPECS)
def test_a_spec_is_split_or_refused(text):
    with suppress(InputError):
        spec = parse_spec(text, CATALOGUE)
        assert spec.title.is_file()
        assert text.strip().startswith(spec.head)


@given(joined(";", PARTS))
def test_tile_code_gives_a_sound_tile_or_is_refused(code):
    with suppress(TileCodeError):
        tile = parse_tile(code)
        ends = range(FIRST_STOP + len(tile.stops))
        assert all(a != b and a in ends and b in ends for a, b, _ in tile.track)


@given(st.integers(0, len(LOG["actions"])), st.lists(ACTIONS, min_size=1, max_size=2))
def test_a_log_is_replayed_or_refused_at_a_line(count, more):
    try:
        replayed = rules18xx.replay(LOG | {"actions": LOG["actions"][:count] + more})
    except InputError as error:
        assert error.problems[0].line
    else:
        assert replayed.actions <= count + len(more)


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.__name__)
def test_a_spoilt_file_is_answered_or_refused(trial, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for seed in range(3):
        trial(Random(seed), tmp_path)
