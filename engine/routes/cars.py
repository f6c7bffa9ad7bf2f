"""Cars, such as Pullmans, which run no route of their own but add to another train's."""

from collections.abc import Mapping
from dataclasses import replace

from rules18xx.engine.routes.model import Area, Bonus, Run
from rules18xx.engine.track.tiles import CITY, OFFBOARD

_LARGE: Area = frozenset({CITY, OFFBOARD})


def couplings(run: Run, repeated: Mapping[str, Area] | None = None) -> list[Run]:
    """The run without its cars, once for each way to couple them to its trains.

    `repeated` gives the stops among which a car that repeats one has to choose.
    """
    cars = [train for train in run.trains if train.car]
    if not cars:
        return [run]
    engines = tuple(train for train in run.trains if not train.car)
    fleets, bonuses = [engines], run.bonuses
    for car in cars:
        if car.car == "repeats_stop":
            area = (repeated or {}).get(car.name, _LARGE)
            bonuses += (Bonus(car.name, 0, once=True, on="visited", again=area),)
        else:
            coupled = [
                (*fleet[:index], train.with_free_towns(), *fleet[index + 1 :])
                for fleet in fleets
                for index, train in enumerate(fleet)
                if not (train.local or train.paid_at)
            ]
            fleets = list(dict.fromkeys(coupled)) or fleets
    return [replace(run, trains=fleet, bonuses=bonuses) for fleet in fleets]
