"""Who holds a corporation's shares. Nothing else moves them, and they are counted in shares.

A holder is a player, a company (the corporation's own id is its treasury), the unsold shares
(`IPO`), the `POOL`, those `RESERVED`, or the `BANK`, which keeps those out of play. A player's
negative count is a short position.
"""

from __future__ import annotations

from dataclasses import replace

from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.stations import place_home

RESERVED = "the reserve"
FLOAT_PERCENT = Query[Corporation, int]("float_percent")
SOLD_OUT = Query[Corporation, int]("sold_out")
"""How many times a company rises, for being sold out, at the end of a stock round."""
INCREMENTAL = Query[Corporation, bool]("incremental")


def count(corporation: Corporation, holder: str) -> int:
    """How many shares a holder has."""
    if holder == IPO:
        return corporation.unsold
    if holder == POOL:
        return corporation.pool
    return corporation.held.get(holder) or corporation.elsewhere.get(holder, 0)


def whole_shares(corporation: Corporation, holder: str) -> int:
    """How many shares a holder has, leaving out any certificates of half a share."""
    halves = corporation.halves.get(holder, 0)
    return (count(corporation, holder) - halves) // corporation.kind.parts


def sold_percent(corporation: Corporation) -> int:
    """How much of it is neither unsold nor reserved."""
    return 100 - corporation.percent(corporation.unsold + corporation.elsewhere.get(RESERVED, 0))


def holders(corporation: Corporation) -> dict[str, int]:
    """Every holder that has shares, or owes them."""
    places = {IPO: corporation.unsold, POOL: corporation.pool}
    return {h: n for h, n in {**corporation.held, **corporation.elsewhere, **places}.items() if n}


def transfer(
    state: State, corporation: Corporation, giver: str, taker: str, shares: int, settle: bool = True
) -> None:
    """Moves shares, and no money. With `settle` it may change the president, and float."""
    if corporation.halves:
        lacking = shares - 2 * whole_shares(corporation, giver)
        _move_halves(corporation, giver, taker, max(shares % 2, lacking))
    _add(state, corporation, giver, -shares)
    _add(state, corporation, taker, shares)
    if settle:
        settle_presidency(state, corporation)
        if giver in (IPO, RESERVED):
            float_if_due(state, corporation)
        fire(state, Event("shares_moved", corporation.id))


def reissue(corporation: Corporation, before: int) -> None:
    """After a change of size from `before` shares, adds the new ones to the unsold."""
    corporation.unsold += corporation.kind.shares - before


def _move_halves(corporation: Corporation, giver: str, taker: str, count: int) -> None:
    halves = dict(corporation.halves)
    halves[giver] = halves.get(giver, 0) - count
    halves[taker] = halves.get(taker, 0) + count
    corporation.halves = {holder: held for holder, held in halves.items() if held}


def _add(state: State, corporation: Corporation, holder: str, shares: int) -> None:
    if holder == IPO:
        corporation.unsold += shares
    elif holder == POOL:
        corporation.pool += shares
    elif holder in state.players:
        if state.rules.shares.presidency_tie == "longest_held" and not corporation.held.get(holder):
            # Holders are kept in the order in which they came to hold.
            corporation.held.pop(holder, None)
        corporation.held[holder] = corporation.held.get(holder, 0) + shares
    else:
        held = corporation.elsewhere.get(holder, 0) + shares
        corporation.elsewhere = {**corporation.elsewhere, holder: held}


def settle_presidency(state: State, corporation: Corporation) -> None:
    """Hands a started corporation to whoever holds most, if that is enough and more than before."""
    old, held = corporation.president, corporation.held
    most = max(held.values(), default=0)
    if not corporation.started or most < corporation.kind.president_shares:
        return
    if old is None or most > held.get(old, 0):
        heirs = (each for each in _succession(state, corporation) if held.get(each) == most)
        if (new := next(heirs, None)) is None:
            return
        corporation.president = new
        if corporation.halves:
            _pay_for_presidency(corporation, new, old)
        part = corporation.percent(most)
        state.say("presidency_tie", f"{new} becomes president of {corporation.id} with {part}%")


def _pay_for_presidency(corporation: Corporation, new: str, old: str | None) -> None:
    """A new president with too few whole shares hands over half shares, which may be sold on."""
    lacking = corporation.kind.president_shares - 2 * whole_shares(corporation, new)
    if lacking > 0:
        taker = old if old and 2 * whole_shares(corporation, old) >= lacking else POOL
        _move_halves(corporation, new, taker, lacking)


def _succession(state: State, corporation: Corporation) -> list[str]:
    """The order in which tied players have a claim to the presidency."""
    rule, old = state.rules.shares.presidency_tie, corporation.president
    if rule == "longest_held":
        return [player for player in corporation.held if player not in state.out]
    if rule == "last_in_order":
        return state.seats_from(state.priority)[::-1]
    return state.seats_after(old) if old else state.seats_from(state.priority)


def rival_holding(corporation: Corporation, player: str) -> int:
    """The largest holding of any other player."""
    return max((held for name, held in corporation.held.items() if name != player), default=0)


def float_percent(state: State, corporation: Corporation) -> int:
    """How much of it must be sold before it floats."""
    return FLOAT_PERCENT.ask(state, corporation, corporation.kind.float_percent)


def is_incremental(state: State, corporation: Corporation) -> bool:
    """Whether it is paid for its unsold shares as they sell. Floating settles that for good."""
    usual = corporation.kind.incremental
    return usual if corporation.floated else INCREMENTAL.ask(state, corporation, usual)


def float_if_due(state: State, corporation: Corporation) -> None:
    """Floats a started corporation of which enough is sold, and pays any capital."""
    if corporation.floated or not corporation.started:
        return
    kind, needed = corporation.kind, float_percent(state, corporation)
    sold = sold_percent(corporation)
    if sold < needed:
        return
    funded = corporation.cash if kind.incremental else 0
    if is_incremental(state, corporation) != kind.incremental:
        kind = corporation.kind = replace(kind, incremental=not kind.incremental)
    corporation.floated = True
    why = f"floats: {sold}% is sold, and it needs {needed}%" if kind.priced else "opens"
    state.say("float_percent", f"{corporation.id} {why}")
    if kind.priced and not kind.incremental:
        capital = corporation.par * kind.shares * kind.price_multiple // kind.parts - funded
        state.say("capitalisation", f"{corporation.id} receives {state.rules.money(capital)}")
        state.pay(state.bank, corporation, capital)
    if kind.unsold_to_pool:
        state.say("unsold_at_float", f"The unsold {100 - sold}% goes to the pool")
        transfer(state, corporation, IPO, POOL, corporation.unsold, settle=False)
    place_home(state, corporation, "float")
    fire(state, Event("floated", corporation.id))
