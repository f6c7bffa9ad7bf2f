"""Builds the effects that are always in force."""

from rules18xx.compiler.build.registry import borne_by, effect, plain_effects, title_powers
from rules18xx.compiler.build.running import build_bonus
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.game.privates import NotForSale, SaleTerms, StayOpen
from rules18xx.engine.mechanics.powers import standing

plain_effects("privates", sale_terms=SaleTerms, stay_open=StayOpen)
plain_effects(
    terrain_discount=standing.TerrainDiscount,
    lay_fees=standing.LayFees,
    lay_discount=standing.LayDiscount,
    lay_after_upgrade=standing.LayAfterUpgrade,
    terrain_reward=standing.TerrainReward,
    bridges=standing.Bridges,
    pass_full_cities=standing.PassFullCities,
    last_run=standing.LastRun,
    lone_train_stops=standing.LoneTrainStops,
    rustproof=standing.Rustproof,
    extra_trains=standing.ExtraTrains,
    station_price=standing.StationPrice,
)


@effect("not_for_sale")
def not_for_sale(do: Terms) -> Effect:
    to = do.word("to", "anyone", "players", "companies") if do.has("to") else "anyone"
    return borne_by(do, "privates").into(NotForSale, to=to)


@effect("route_bonus")
def route_bonus(do: Terms) -> Effect | None:
    bonus = build_bonus(str(do.path[1]), do.at("bonus"))
    return standing.RouteBonus(bonus) if bonus else None


@effect("block_hexes")
def block_hexes(do: Terms) -> Effect | None:
    ends = do.path[0] == "privates" and do.title.is_a(dict, "private_blocks_hex")
    until = do.title.moment("private_blocks_hex.until") if ends else None
    blocking = do.into(standing.BlockHexes, until=until)
    if do.path[0] == "privates" and do.title.says("private_blocks_hex", False):
        return None
    return blocking


@title_powers("private_blocks_hex")
def private_blocks_hex(terms: Terms) -> tuple[()]:
    """The privates' own powers say which hexes they block."""
    if terms.is_a(dict, "private_blocks_hex"):
        terms.moment("private_blocks_hex.until")
    else:
        terms.word("private_blocks_hex", True, False, "some")
    return ()
