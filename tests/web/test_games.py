"""What the page offers is what the engine accepts, in every title."""

import html
import json
import re
import time

import pytest
from recorded import SHARED, needs_records
from served import bot_game, put_game
from werkzeug.datastructures import MultiDict

import rules18xx
from rules18xx.compiler.build.game import build_game
from rules18xx.engine.game.actions import ACTIONS, Bid, BuyPrivate, PlaceStation, RunRoutes
from rules18xx.engine.game.play import apply, legal_actions, new_game, out_of_turn, refusal
from rules18xx.web import running
from rules18xx.web.decision import Decision
from rules18xx.web.offers import blanks, grouped, hint, read_action

EXAMPLES = {"str": "A1", "int": "10", "bool": "true", "tuple": '[["2", [["A1", "B2"]]]]'}


def test_every_kind_of_action_has_a_way_onto_the_page(visitor, folder):
    """Listed, it gets a form with words; unlisted, it can be filled in by hand, field by field."""
    ruleset = rules18xx.load("1889", 4)
    path, state = put_game(folder, "game.json", ruleset), new_game(build_game(ruleset))
    assert len(ACTIONS) > 40
    for name, kind in ACTIONS.items():
        form = visitor.get(f"{path}?kind={name}").text.partition('id="by-hand"')[2]
        sent = {"action": html.unescape(re.search(r'name="action" value="(.*?)"', form)[1])}
        asked = re.findall(r'name="set-(\w+)"', form)
        types = {blank.name: re.match(r"\w+", blank.type)[0] for blank in blanks(kind)}
        assert asked == list(types)
        action = read_action(sent | {f"set-{field}": EXAMPLES[types[field]] for field in asked})
        assert type(action) is kind
        assert hint(kind).endswith("."), f"{name} needs a docstring"
        (group,) = grouped(state, [action])
        assert [offer.action for offer in group.offers] == [action]


def offered(state, asked=None):
    """Every action that a page's forms can send without typing, or by typing a listed price."""
    legal = legal_actions(state)
    decision = Decision(state, lambda _: True, MultiDict(asked or {}))
    groups = [*decision.groups, *decision.other_groups, *decision.here]
    for group in [*groups, *(decision.laying.groups if decision.laying else ())]:
        for offer in group.offers:
            sent = {"action": json.dumps(offer.action.to_data())}
            yield read_action(sent)
            yield from (read_action(sent | {f"set-{offer.amount}": str(n)}) for n in offer.values)
            for other in legal if offer.is_free else ():
                if type(other) is type(offer.action) and (price := getattr(other, offer.amount)):
                    typed = read_action(sent | {f"set-{offer.amount}": str(price)})
                    yield from [typed] * (typed == other)
    yield from filter(None, [decision.passing, decision.best_run])


def test_the_page_of_any_title_offers_what_is_legal(visitor, folder, sample):
    for title in sample([title.id for title in rules18xx.titles() if title.playable], 1):
        counts = rules18xx.load(title).player_counts
        ruleset, actions, states = bot_game(title, max(n for n in counts if n <= 4), most=300)
        firsts = {action.name: at for at, action in reversed(list(enumerate(actions)))}
        for at in sorted(firsts.values()):
            legal = [*legal_actions(states[at]), *out_of_turn(states[at])]
            shown = set(offered(states[at]))
            assert shown <= set(legal)
            for action in {type(action): action for action in legal}.values():
                where = {key: getattr(action, key, None) for key in ("hex", "tile")}
                turned = (offered(states[at], where | {"turn": turn}) for turn in range(6))
                assert action in shown or any(action in each for each in turned), (title, action)
        assert visitor.get(put_game(folder, "game.json", ruleset, actions)).status == 200


def test_a_bots_hand_is_not_shown_while_the_draft_lasts(visitor, folder):
    ruleset, actions, states = bot_game("1846")
    bots = dict.fromkeys(("Ben", "Cleo", "Dev"), "quick")
    path = put_game(folder, "game.json", ruleset, actions[:3], bots=bots)
    assert states[3].to_act == "Ann"
    assert "<dt>Lots" in visitor.get(path).text
    assert "<dt>Lots" not in visitor.get(f"{path}?at=0&hand={visitor.version(path)}").text
    path = put_game(folder, "later.json", ruleset, actions[:40], bots=bots)
    assert "<dt>Lots" in visitor.get(f"{path}?at=0").text


def test_whoever_opens_an_auction_chooses_the_companys_home(visitor, folder):
    ruleset, actions, _ = bot_game("1817")
    at = next(n for n, action in enumerate(actions) if action.name == "place_station")
    path = put_game(folder, "game.json", ruleset, actions[:at], bots={actions[at - 1].by: "quick"})
    assert "A bot is to play" in visitor.get(path).text
    visitor.play(path, do="bots")
    assert rules18xx.replay(folder / "game.json").actions == at + 1


def test_the_cities_of_one_hex_are_told_apart():
    state = bot_game("1817")[2][0]
    (group,) = grouped(state, [PlaceStation("J", "E22", stop) for stop in (0, 1)])
    labels = {offer.label for offer in group.offers}
    assert labels == {"On E22, north-east city", "On E22, south-west city"}


def test_a_bid_of_nothing_has_its_amount(visitor, folder):
    path = put_game(folder, "game.json", rules18xx.load("1822", 4))
    visitor.play(path, action='{"action": "bid_on_lot", "by": "Ann", "lot": "P1", "price": 0}')
    assert "P1: Ann £0" in visitor.get(path).text


def test_bidders_see_the_charters_and_their_powers(visitor, folder):
    page = visitor.get(put_game(folder, "game.json", rules18xx.load("lost-atlas", 4))).text
    assert "Front charters" in page and "Charters behind" in page
    assert "Its train limit is 1 higher." in page


def test_a_finished_game_names_its_winner(visitor, folder):
    path = put_game(folder, "game.json", rules18xx.load("1889", 2), [Bid("Ann", "TR", 20)])
    visitor.play(path, action='{"action": "end_game", "by": "Ben"}')
    assert "Ann and Ben win" in visitor.get(path).text


@pytest.mark.parametrize("spec", ["1889", "1846"])
def test_the_best_routes_can_also_be_chosen_stop_by_stop(spec, sample):
    _, actions, states = bot_game(spec)
    for at in sample([n for n, action in enumerate(actions) if isinstance(action, RunRoutes)], 15):
        state = states[at].copy()
        best = running.best(state, actions[at])
        chosen = running.chosen(state, actions[at], [" ".join(stops) for stops in best.stops])
        assert chosen.revenue == best.revenue
        assert refusal(state, RunRoutes(state.to_act, chosen.action.routes, best.revenue)) is None


def test_a_private_can_be_bought_in_anothers_turn(write):
    spec = write("trades.yaml", "extends: 1889\nprivate_player_trade: {when: stock_round}\n")
    _, _, states = bot_game(spec, most=150)
    deals = ((state, action) for state in states for action in out_of_turn(state))
    state, deal = next((s, a) for s, a in deals if isinstance(a, BuyPrivate))
    apply(state := state.copy(), deal)
    assert state.privates[deal.private].owner == deal.by


def test_a_game_notices_that_its_ruleset_has_changed(visitor, folder, write):
    spec = write("club/mine.yaml", "extends: 1889\nbank_size: 7001\n")
    path = put_game(folder, "game.json", rules18xx.load(spec, 4), bot_game("1889")[1][:5])
    version = visitor.version(path)
    write("club/mine.yaml", "extends: 1889\nbank_size: 6000\n")
    assert "mine.yaml has changed since" in visitor.get(path).text
    assert visitor.post(path, {"do": "undo", "version": version}).status == 409
    copy = visitor.post("/branch/game.json", {"spec": "mine.yaml", "at": 5}).location
    assert "has changed since" not in visitor.get(copy).text
    write("club/mine.yaml", "extends: 1889\nbank_size: 7001\n")
    assert visitor.play(path, do="undo").status == 303


def test_a_ruleset_with_a_plus_in_its_name_is_played(visitor, write):
    write("club/1889+cash.yaml", "extends: 1889\nstarting_cash: 777\n")
    form = {"spec": "1889+cash.yaml+small-bank", "player": ["Ann", "Ben"]}
    assert "¥777" in visitor.get(visitor.post("/games", form).location).text


def test_other_rules_stop_a_game_at_the_move_that_they_refuse(visitor, folder, write):
    ruleset, actions, _ = bot_game("1889")
    put_game(folder, "game.json", ruleset, actions[:60])
    write("club/poor.yaml", "extends: 1889\nstarting_cash: 100\n")
    copy = visitor.post("/branch/game.json", {"spec": "poor.yaml", "at": 60}).location
    assert "These rules refuse action" in visitor.get(copy).text
    assert rules18xx.replay(folder / "poor-game-1.json").actions < 60


@needs_records
def test_bots_play_on_from_an_export(visitor, folder):
    export = SHARED / "data/games/1830/210011.json"
    path = visitor.upload("Friday night.json", export.read_bytes()).location
    assert "Move 200 of 548" in visitor.get(f"{path}?at=200").text
    seats = ["quick"] * len(json.loads(export.read_bytes())["players"])
    form = {"spec": "1830", "at": 200, "seat": seats}
    copy = visitor.post(path.replace("game", "branch"), form).location
    start = rules18xx.replay(folder / "1830-game-1.json").actions
    assert visitor.play(copy, do="bots").status == 303
    assert rules18xx.replay(folder / "1830-game-1.json").actions > start >= 200


def test_a_playtest_starts_from_a_moment_and_keeps_nothing(visitor, folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.parent / "cache"))
    ruleset, actions, _ = bot_game("1889")
    put_game(folder, "game.json", ruleset, actions[:320])
    form = {"spec": "1889", "against": "1889", "players": 4, "game": "game.json", "action": 300}
    path = visitor.post("/playtests", form | {"games": 1}).location
    while "data-refresh" in visitor.get(path).text:
        time.sleep(0.2)
    assert "action 300" in visitor.get(f"{path}/report").text
    assert [each.name for each in folder.parent.iterdir()] == ["club"]


def test_a_bot_does_not_give_away_a_train(visitor, folder):
    ruleset, actions, states = bot_game("1889")
    at, offer = next(
        (at, action)
        for at, state in enumerate(states)
        for action in legal_actions(state)
        if action.name == "buy_train" and action.price == 1
        if state.corporations[action.source].president != state.operating.president
    )
    seller = states[at].corporations[offer.source].president
    answers = []
    for name, bots in (("bot.json", {seller: "quick"}), ("people.json", {})):
        path = put_game(folder, name, ruleset, actions[:at], bots=bots)
        form = {"action": json.dumps(offer.to_data()), "version": visitor.version(path)}
        answers.append(visitor.post(path, form))
    assert f"{seller} will not sell for less than" in answers[0].text
    assert [answer.status for answer in answers] == [422, 303]
