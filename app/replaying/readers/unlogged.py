"""The engine's actions that no reader yields."""

from rules18xx.engine.game.actions import (
    BidToLaunch,
    IssueShare,
    PlaceHeadquarters,
    PlaceMarker,
    ProposeMerger,
    RedeemShare,
    TakeCharter,
    Vote,
)
from rules18xx.replaying.parts import not_on_the_site

not_on_the_site(
    BidToLaunch,
    IssueShare,
    PlaceHeadquarters,
    PlaceMarker,
    ProposeMerger,
    RedeemShare,
    TakeCharter,
    Vote,
    why="no title that is both playable and on the site has it",
)
