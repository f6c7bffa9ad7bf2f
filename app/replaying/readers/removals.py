"""The draws that leave things out of a game, seat the players or choose an event's train."""

from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.mechanics.opening.removals import RandomSeats, Removal
from rules18xx.replaying.parts import draws_at_set_up
from rules18xx.replaying.site import Site


def _event_trains(rules: GameRules) -> tuple[str, ...]:
    lists = (power.condition.train_drawn_from for power in rules.events)
    return next(filter(None, lists), ())


@draws_at_set_up(order=10, game=lambda rules: bool(_event_trains(rules)))
def pick_train(site: Site) -> None:
    site.draws["event_train"] = [site.generator.pick(_event_trains(site.rules))]


@draws_at_set_up(order=30, game=lambda rules: bool(rules.mechanics))
def remove(site: Site) -> None:
    """Each member of a group takes a number, even where none goes; the lowest are drawn."""
    for part in site.rules.mechanics:
        if isinstance(part, Removal):
            site.draws[part.draw] = site.generator.shuffle(part.privates + part.corporations)
        elif isinstance(part, RandomSeats):
            # An export lists its players as they were seated.
            site.draws["seats"] = list(site.names.values())
