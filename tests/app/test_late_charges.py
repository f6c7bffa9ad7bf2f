"""On 18xx.games, interest waits for the next logged action when a company does not run."""

import json

import pytest
from recorded import SHARED, needs_records

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import read_document
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset

pytestmark = needs_records
# After action 36 LPS has one loan and $425, and has skipped its run.
GAME = SHARED / "data/more-games/1856/hs_dtehayzg_89363.json"


@pytest.mark.parametrize(("kind", "early"), [("message", True), ("log", True), (None, False)])
def test_chat_or_a_standing_order_sets_the_interest_off(tmp_path, kind, early):
    log = json.loads(GAME.read_text("utf-8"))
    remark = [{"type": kind, "entity": 1, "entity_type": "player", "id": 37}] if kind else []
    stop = {"type": "end_game", "entity": "LPS", "entity_type": "corporation", "id": 38}
    log["actions"] = [*log["actions"][:36], *remark, stop]
    (path := tmp_path / "game.json").write_text(json.dumps(log), "utf-8")
    export = read_export(read_document(path))
    follower = Follower(export, build_game(played_ruleset(export)), log=True)
    for logged in export.actions:
        follower.play(logged)
    said = [entry.text for entry in follower.state.log]
    assert follower.state.corporations["LPS"].cash == 415
    ended = next(n for n, text in enumerate(said) if text.startswith("The game ends"))
    assert (said.index("LPS pays $10 in interest") < ended) == early
