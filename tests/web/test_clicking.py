"""The table in Chromium, by clicks and keys alone."""

import json

import pytest
from playwright.sync_api import expect
from served import bot_game, put_game, reckless_game

import rules18xx
from rules18xx.engine.game.actions import Bid, LayTile, Pass, RunRoutes
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.play import legal_actions, out_of_turn

COMMON = {"pass", "buy_share", "sell_shares", "lay_tile", "place_station", "run_routes"}
COMMON |= {"dividend", "buy_train"}
DECISIONS = {
    "1889": {"bid", "par", "buy_private", "exchange"},
    "lost-atlas+hostile-mergers": {"bid_to_launch", "take_charter", "propose_merger", "vote"},
    "1846": {"pick", "par", "issue_share", "redeem_share", "buy_private"},
    "1817": {"bid", "bid_for_company", "take_loan", "repay_loan", "convert", "offer_for_sale"},
}
DECISIONS["1817"] |= {"hand_in", "sell_short", "merge"}


def click(locator):
    """Clicks, and waits for the page that follows."""
    locator.click()
    settle(locator.page)


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def saved(folder, name):
    return json.loads((folder / name).read_text())["actions"]


def before(folder, kind, nth=0, spec="1889"):
    """Saves a bot game just before an action of this kind. Gives its path, and the action."""
    ruleset, actions, _ = bot_game(spec)
    at = [n for n, action in enumerate(actions) if action.name == kind][nth]
    return put_game(folder, "game.json", ruleset, actions[:at]), actions[at]


def form_for(page, action):
    """The form that plays this action, at its own price or any other; None if none is shown."""
    amounts = {"price": None, "amount": None, "percent": None}
    fields = page.locator(f"form[data-kind={action.name}] [name=action]")
    for index, text in enumerate(fields.evaluate_all("all => all.map(each => each.value)")):
        if json.loads(text) | amounts == action.to_data() | amounts:
            return fields.nth(index).locator("..")
    return None


def play(page, action):
    if page.locator("#show-hand").count():
        click(page.locator("#show-hand"))
    if form_for(page, action) is None:
        click(page.locator(f"#map [data-hex={action.hex}]"))
    if isinstance(action, LayTile):
        click(page.locator(f"[id='tile-{action.tile}']"))
        for _ in range(5):
            if form_for(page, action) is None:
                click(page.get_by_role("link", name="Turn it"))
    form = form_for(page, action)
    for box in form.locator("[name^=set-]").all():
        value = str(getattr(action, box.get_attribute("name").removeprefix("set-")))
        box.fill(value) if box.get_attribute("type") == "number" else box.select_option(value)
    click(form.get_by_role("button"))


@pytest.mark.parametrize("spec", DECISIONS)
def test_each_kind_of_decision(page, folder, spec, request):
    """The first chance of each kind of action in a bot game; with `--whole`, in each step."""
    ruleset, actions, states = bot_game(spec)
    chances = {}
    for at, state in enumerate(states[:-1]):
        step = current_step(state).name if request.config.getoption("--whole") else None
        for action in legal_actions(state):
            chances.setdefault((action.name, step), (at, action))
    assert {name for name, _ in chances} >= COMMON | DECISIONS[spec]
    for at, action in chances.values():
        page.goto(put_game(folder, "game.json", ruleset, actions[:at]))
        play(page, action)
        assert saved(folder, "game.json")[at:] == [action.to_data()]


@pytest.mark.parametrize(
    ("spec", "vices"),
    [("1817", ["take_loan", "buy_train"]), ("1846", ["dividend", "buy_train", "lay_tile"])],
)
def test_a_reckless_president_goes_bankrupt(page, folder, spec, vices):
    ruleset, actions, states = reckless_game(spec, vices, until="bankrupt")
    bankrupt = next(each for each in legal_actions(states[-1]) if each.name == "bankrupt")
    page.goto(put_game(folder, "game.json", ruleset, actions))
    expect(page.locator("#duty")).to_contain_text("must")
    expect(form_for(page, bankrupt)).to_contain_text("is bankrupt")
    play(page, bankrupt)
    assert saved(folder, "game.json")[len(actions) :] == [bankrupt.to_data()]


def test_shares_are_issued_and_sold_for_a_train(page, folder):
    ruleset, actions, states = reckless_game("1846", ["redeem_share", "dividend"], "bankrupt", 300)
    sales = {}
    for at, state in enumerate(states):
        for action in legal_actions(state) if current_step(state).name == "trains" else ():
            if action.name == "sell_shares":
                sales.setdefault(action.by in state.players, (at, action))
    assert len(sales) == 2
    for at, sale in sales.values():
        page.goto(put_game(folder, "game.json", ruleset, actions[:at]))
        play(page, sale)
        assert saved(folder, "game.json")[at:] == [sale.to_data()]


def test_a_hand_is_shown_only_when_its_player_asks(page, folder):
    page.goto(put_game(folder, "game.json", rules18xx.load("1846", 4)))
    for _ in range(5):
        expect(page.locator("#facts, #on-offer, [data-kind=pick]")).to_have_count(0)
        click(page.locator("#show-hand"))
        facts = page.locator("#facts").inner_text()
        click(page.locator("[data-kind=pick] button").first)
    assert f"Already taken\n{saved(folder, 'game.json')[0]['private']}: $" in facts


def test_a_house_rule_is_made_compared_playtested_and_played(page, folder):
    page.goto("/")
    page.get_by_role("link", name="1889", exact=True).click()
    page.get_by_label("Players", exact=True).select_option("2")
    settle(page)
    page.get_by_label("Find a rule").fill("bank_size")
    page.get_by_role("link", name="How much money is in the game?").click()
    page.get_by_label("Your rule: value").fill("2000")
    page.get_by_label("Save it in").fill("Small bank")
    page.get_by_role("button", name="Save the house rule").click()
    expect(page.locator(".changed")).to_contain_text("2,000")
    written = (folder / "small-bank.yaml").read_text()
    assert written == "id: small-bank\nextends: '1889'\nbank_size: 2000\n"

    page.get_by_role("button", name="Compare").click()
    expect(page.locator("main")).to_contain_text("7,000")
    page.get_by_role("link", name="Back to small-bank.yaml").click()
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Run the playtest").click()
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator("h1")).to_contain_text("small-bank")
    page.get_by_role("link", name="Back to small-bank.yaml").click()

    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".now")).to_contain_text("Bank ¥1160")
    click(page.get_by_role("button", name="Bid TR"))
    expect(page.locator("#whose")).to_contain_text("Ann")
    assert [action["by"] for action in saved(folder, "small-bank-game-1.json")][:2] == [
        "Ann",
        "Ben",
    ]
    click(page.get_by_role("button", name="Undo"))
    assert rules18xx.replay(folder / "small-bank-game-1.json").actions == 0


def test_a_playtest_can_be_stopped(page):
    page.goto("/rules?spec=1889")
    page.get_by_label("Games", exact=True).fill("5000")
    page.get_by_role("button", name="Run the playtest").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("main")).to_contain_text("only the games played")
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator("h1")).to_contain_text("1889")
    expect(page.locator("body")).not_to_contain_text("5,000")


def test_options_that_clash_are_explained(page):
    page.goto("/rules?spec=lost-atlas")
    click(page.locator("#with-short"))
    click(page.locator("#with-bank-break"))
    expect(page.locator(".problems")).to_contain_text("bank-break")
    expect(page.get_by_role("button", name="Start the game")).to_have_count(0)
    click(page.locator("#with-bank-break"))
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()


def test_a_file_edited_elsewhere_is_picked_up(page, write):
    write("club/mine.yaml", "extends: 1889\nfloat_percent: 60\n")
    page.goto("/rules?spec=mine.yaml")
    write("club/mine.yaml", "extends: 1889\n\nflaot_percent: 60\n")
    expect(page.locator(".problems")).to_contain_text("mine.yaml, line 3")
    write("club/mine.yaml", "extends: 1889\nfloat_percent: 40\n")
    expect(page.locator(".changed")).to_contain_text("40%")


def test_any_price_can_be_named_and_a_refusal_gives_the_rule(page, folder):
    page.goto(put_game(folder, "game.json", rules18xx.load("1889", 4)))
    play(page, Bid("Ann", "MF", 31))
    expect(page.get_by_role("alert").first).to_contain_text("¥35")
    expect(page.locator(".refusal .why")).to_be_visible()
    play(page, Bid("Ann", "MF", 85))
    assert saved(folder, "game.json") == [Bid("Ann", "MF", 85).to_data()]


def test_a_double_click_or_a_stale_tab_makes_no_second_move(page, folder):
    path = put_game(folder, "game.json", rules18xx.load("1889", 4))
    stale = page.context.new_page()
    page.goto(path), stale.goto(path)
    page.locator("#pass").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count), page.mouse.up(click_count=count)
        settle(page)
    click(stale.get_by_role("button", name="Bid TR"))
    expect(stale.locator(".notice")).to_contain_text("moved on")
    page.reload()
    expect(page.locator("#whose")).to_contain_text("Ben")
    assert saved(folder, "game.json") == [Pass("Ann").to_data()]


def test_a_power_is_used_out_of_turn(page, folder):
    ruleset, actions, states = bot_game("1889")
    chances = ((at, a) for at, state in enumerate(states) for a in out_of_turn(state))
    at, lay = next((at, action) for at, action in chances if isinstance(action, LayTile))
    page.goto(put_game(folder, "game.json", ruleset, actions[:at]))
    page.get_by_text("Out of turn").click()
    click(page.locator("#out-of-turn").get_by_role("link", name=lay.hex))
    play(page, lay)
    assert lay.by != states[at].to_act
    assert saved(folder, "game.json")[at:] == [lay.to_data()]


def test_other_routes_are_chosen_on_the_map(page, folder):
    path, best = before(folder, "run_routes", 12)
    page.goto(path)
    first, second, *_ = page.locator(".routes li").first.inner_text().split()[1].split("–")
    click(page.get_by_role("link", name="Choose other routes"))
    for train in reversed(range(page.locator(".route").count())):
        click(page.get_by_label(f"Clear train {train + 1}"))
    click(page.locator(f"#map [data-hex={first}]"))
    expect(page.locator(".refusal")).to_be_visible()
    click(page.locator(f"#map [data-hex={second}]"))
    click(page.get_by_role("button", name="Run for"))
    ((_, (leg,)),) = saved(folder, "game.json")[-1]["routes"]
    assert isinstance(best, RunRoutes) and (leg[0], leg[-1]) == (first, second)


def test_a_tile_is_laid_by_keyboard_on_a_tablet(page, folder):
    path, lay = before(folder, "lay_tile", 3)
    page.set_viewport_size({"width": 820, "height": 1180})
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 820

    def reach(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                page.keyboard.press("Enter")
                return settle(page)
        pytest.fail(f"Tab does not reach {selector}")

    reach(f".hexes [href$={lay.hex}]")
    page.keyboard.press("r")
    settle(page)
    reach("#chosen button")
    assert saved(folder, "game.json")[-1]["hex"] == lay.hex


def test_a_bot_game_is_stepped_through_and_played_on_under_other_rules(page, folder, write):
    ruleset, actions, _ = bot_game("1889")
    write("club/rich.yaml", "extends: 1889\nbank_size: 9000\n")
    put_game(folder.parent, "bots.json", ruleset, actions[:90])
    page.goto("/")
    page.get_by_label("Open a saved game").set_input_files(folder.parent / "bots.json")
    page.get_by_role("button", name="Open the game").click()
    click(page.get_by_role("link", name="Look back"))
    click(page.get_by_role("link", name="◀ Back"))
    expect(page.locator("#decision")).to_contain_text("Move 89 of 90")
    page.get_by_text("Play on from here").click()
    page.get_by_label("Under", exact=True).select_option("rich.yaml")
    page.get_by_role("button", name="Play on in a new game").click()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    played_on = rules18xx.replay(folder / "rich-game-1.json")
    assert (played_on.actions, played_on.title.endswith("rich.yaml")) == (89, True)
    assert len(saved(folder, "bots-1.json")) == 90
