"""The engine's actions that no reader yields."""

from rules18xx.engine.game.actions import TakeCharter
from rules18xx.engine.mechanics.companies.headquarters import PlaceHeadquarters
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.powers.markers import PlaceMarker
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch
from rules18xx.replaying.parts import not_on_the_site

not_on_the_site(
    BidToLaunch,
    PlaceHeadquarters,
    PlaceMarker,
    ProposeMerger,
    TakeCharter,
    Vote,
    why="no title that is both playable and on the site has it",
)
