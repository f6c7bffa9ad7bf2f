"""Commercial zoning offers only the upgrades that it accepts."""

from dataclasses import replace

import pytest
from atlas_table import MAJOR, new_major, site

from rules18xx.engine.game import play
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.track.tiles import Terrain


@pytest.mark.parametrize(("cash", "offered"), [(39, False), (40, True)])
def test_an_upgrade_over_terrain_is_offered_only_if_it_can_be_paid_for(cash, offered):
    t = new_major().lay("14", "C5").cash(**{MAJOR: cash})
    hilly = replace(t.state.rules.track.tiles["9"], terrain=(Terrain(40),))
    t.state.layout = t.state.layout.with_tile("D6", hilly, ())
    t.do(site("commercial_zoning"))
    lays = [action for action in play.legal_actions(t.state) if isinstance(action, LayTile)]
    assert any(lay.hex == "D6" for lay in lays) == offered
    for lay in lays:
        play.apply(t.state.copy(), lay)
