"""`@frozen` behaves as the standard library's frozen dataclass does."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import RunRoutes


def family(decorate):
    @decorate
    class Empty:
        pass

    @decorate
    class One(Empty):
        first: int = 0

    @decorate
    class Twin(One):
        pass

    @decorate
    class Three(One):
        second: int = 0
        aside: int = field(default=0, compare=False, repr=False)

    return [lambda *_: Empty(), lambda a, *_: One(a), lambda a, *_: Twin(a), Three]


OURS, STANDARD = family(frozen), family(dataclass(frozen=True, slots=True))
recipes = st.tuples(st.integers(0, 3), st.tuples(*[st.integers(0, 1)] * 3))


@given(recipes, recipes)
def test_equality_and_repr_match_a_dataclass(one, other):
    ours, standard = (
        [kinds[k](*values) for k, values in (one, other)] for kinds in (OURS, STANDARD)
    )
    assert (ours[0] == ours[1]) == (standard[0] == standard[1])
    assert len(set(ours)) == len(set(standard))
    assert repr(ours[0]) == repr(standard[0])


def test_a_value_can_be_copied_and_sent_but_not_changed():
    action = RunRoutes("North")
    assert pickle.loads(pickle.dumps(action)) == action != replace(action, by="South")
    with pytest.raises(FrozenInstanceError):
        action.by = "South"
