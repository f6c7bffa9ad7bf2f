"""Arranges one corporation of a scenario: its price, shares, president and treasury."""

from __future__ import annotations

from collections.abc import Mapping

from rules18xx.engine.game import companies, growth, holdings, market
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.nationals import National
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.scenario.faults import Data, ScenarioError, named
from rules18xx.engine.words import counted


def arrange_corporation(
    state: State, corporation: Corporation, written: Data, held: Mapping[str, int]
) -> None:
    """`held` gives the players' percentages. Markers pile up in the order of the calls."""
    at, size = ("given", "corporations", corporation.id), written.get("size")
    if size is not None:
        if 100 % size or size < corporation.kind.shares:
            raise ScenarioError((*at, "size"), f"{corporation.id} cannot grow to {size} shares")
        growth.resize(state, corporation, size)
    kind = corporation.kind
    nationals = (part.id for part in state.rules.mechanics if isinstance(part, National))
    if not kind.priced and corporation.id in nationals:
        corporation.cash = written.get("cash", 0)
        corporation.trains = tuple(written.get("trains", ()))
        return
    if not (kind.priced or held) and "president" in written:
        owner = named(state.players, written["president"], "player", *at, "president")
        held = {owner.id: corporation.percent(kind.president_shares)}
    _share_out(state, corporation, written, held, at)
    if kind.priced and not written.keys() & {"par", "price", "column"}:
        # A private may have handed out a share before the corporation has started.
        has_started = sum(corporation.held.values()) >= kind.president_shares
        if has_started or written.keys() - {"invented", "home", "reserved_percent"}:
            raise ScenarioError(at, f'{corporation.id} needs a "par" or a "price"')
        return
    space = _space(state.rules.market, corporation, written, at) if kind.priced else None
    companies.found(state, corporation, space)
    corporation.par = written.get("par", corporation.price)
    corporation.started, corporation.president = True, _president(state, corporation, written, at)
    sold = holdings.sold_percent(corporation)
    has_floated = size is not None or sold >= holdings.float_percent(state, corporation)
    corporation.floated = written.get("floated", has_floated)
    corporation.turns = written.get("turns", int(written.get("operated", corporation.floated)))
    corporation.stations += (0,) * written.get("extra_stations", 0)
    corporation.cash = written.get("cash", 0)
    corporation.trains = tuple(written.get("trains", ()))


def _space(
    grid: market.Market, corporation: Corporation, written: Data, at: tuple[str, ...]
) -> market.Space:
    """Of the spaces that fit, a par space; failing that, the highest."""
    wanted = {key: written[key] for key in ("price", "row", "column") if key in written}
    pars = grid.pars_of(corporation)
    if "par" in written and written["par"] not in pars:
        prices = ", ".join(map(str, sorted(pars)))
        raise ScenarioError((*at, "par"), f"the par prices are {prices}, not {written['par']}")
    for space in (*pars.values(), *grid.spaces.values()):
        if all(getattr(space, k) == v for k, v in (wanted or {"price": written["par"]}).items()):
            return space
    described = " and ".join(f"{key} {value}" for key, value in wanted.items())
    raise ScenarioError((*at, next(iter(wanted))), f"the market has no space with {described}")


def _share_out(
    state: State,
    corporation: Corporation,
    written: Data,
    held: Mapping[str, int],
    at: tuple[str, ...],
) -> None:
    """What no player holds is unsold, unless `ipo_percent` leaves some of it to the pool."""
    redeemed = written.get("redeemed_percent", 0)
    kept, halves = holdings.count(corporation, holdings.RESERVED), dict(corporation.halves)
    reserved = written.get("reserved_percent", _still_reserved(corporation, written, held))
    rest, unit = 100 - sum(held.values()) - redeemed - reserved, corporation.percent(1)
    for player, percent in held.items():
        if percent % unit:
            message = f"shares are given in percent, and one of {corporation.id} is {unit}%"
            if percent * unit <= 100:
                message += f": for {counted(percent, 'share')} write {percent * unit}"
            raise ScenarioError(("given", "players", player, "shares", corporation.id), message)
    unsold = written.get("ipo_percent", rest - written.get("pool_percent", 0))
    pool = written.get("pool_percent", rest - unsold)
    if unsold < 0 or (pool < 0 and "pool_percent" not in written) or unsold + pool != rest:
        total = 100 - rest + max(0, unsold) + max(0, pool)
        raise ScenarioError(at, f"the shares of {corporation.id} add up to {total}%, not 100%")
    if unsold % unit or pool % unit or redeemed % unit or reserved % unit:
        raise ScenarioError(at, f"{corporation.id} is held in shares of {unit}%")
    own = {corporation.id: redeemed} if redeemed else {}
    corporation.halves = {}
    if change := reserved - corporation.percent(kept):
        own[holdings.RESERVED] = change
    for holder, percent in {**held, POOL: pool, **own}.items():
        holdings.transfer(state, corporation, IPO, holder, percent // unit, settle=False)
    if halves or "half_shares" in written:
        kept_halves = {} if change else halves
        _deal_halves(corporation, kept_halves | written.get("half_shares", {}), at)


def _still_reserved(corporation: Corporation, written: Data, held: Mapping[str, int]) -> int:
    """The reserve, less the half shares that are given as held and any other that must be out."""
    percents = {**held, POOL: written.get("pool_percent", 0)}
    parts, kept = corporation.kind.parts, holdings.count(corporation, holdings.RESERVED)
    halves = {holder: corporation.shares(part) % parts for holder, part in percents.items()}
    halves |= written.get("half_shares", {})
    out = min(sum(halves.values()), corporation.halves.get(holdings.RESERVED, 0))
    left: int = 100 - sum(percents.values()) - written.get("ipo_percent", 0)
    return max(0, min(corporation.percent(kept - out), left))


def _deal_halves(corporation: Corporation, given: Mapping[str, int], at: tuple[str, ...]) -> None:
    """A holding that is no whole number of shares has one half share, unless more are given."""
    counts, parts = holdings.holders(corporation), corporation.kind.parts
    halves = {holder: count % parts for holder, count in counts.items()} | dict(given)
    for holder, number in halves.items():
        rest = counts.get(holder, 0) - number
        if rest < 0 or rest % parts or parts == 1:
            raise ScenarioError((*at, "half_shares"), f"{holder} cannot hold {number} half shares")
    corporation.halves = {holder: number for holder, number in halves.items() if number}


def _president(state: State, corporation: Corporation, written: Data, at: tuple[str, ...]) -> str:
    held = {name: corporation.percent(corporation.held.get(name, 0)) for name in state.players}
    name: str = written.get("president") or max(held, key=held.__getitem__)
    needed = max(corporation.percent(corporation.kind.president_shares), *held.values())
    if named(held, name, "player", *at, "president") < needed:
        message = f"the president of {corporation.id} must hold {needed}%; {name} has {held[name]}%"
        raise ScenarioError((*at, "president"), message)
    return name
