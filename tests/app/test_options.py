"""`options`, and the smallest set at fault in a refused mix."""

from itertools import combinations, permutations

import pytest
from browser import opened
from command_line import run, run_json
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.compiler.load import load, open_title
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.blame import sets_at_fault
from rules18xx.operations.options import options


@pytest.fixture(scope="module")
def atlas():
    return options("lost-atlas")


@pytest.fixture
def three_way(write):
    """Each option bars one of the three player counts, so only all three leave none."""
    return write(
        "three.yaml",
        """
        extends: 1889
        players: {min: 2, max: 4}
        options:
          replace: true
          alpha: {requires: {players: [3, 4]}, bank_size: 9000}
          beta: {requires: {players: [2, 4]}, float_percent: 60}
          gamma: {requires: {players: [2, 3]}, pool_limit: 80}
          innocent: {holding_limit: 70}
        """,
    )


def conflicts(found):
    return {frozenset(conflict.options): conflict for conflict in found.conflicts}


def test_lost_atlas_options_fit_the_modes_and_counts_of_its_rulebook(atlas):
    choices = {fit.id: fit for fit in atlas.choices}
    assert atlas.modes == ["long", "short", "micro"]
    assert choices["micro"].players == {"micro": (2, 3)}
    assert choices["bank-break"].players == {"long": (3, 4, 5)}
    assert choices["randomized-minors"].players == {"short": (2, 3, 4)}
    assert choices["local-routes"].status == "no_effect"
    assert frozenset({"micro", "bank-break"}) in conflicts(atlas)
    assert frozenset({"bank-break", "hostile-mergers"}) not in conflicts(atlas)


def test_a_pair_is_listed_as_a_conflict_just_when_it_is_refused(atlas):
    resolver = open_title("lost-atlas")
    for pair in combinations([*atlas.modes, *atlas.options], 2):
        try:
            resolver.attempt(None, pair)
        except InputError:
            assert frozenset(pair) in conflicts(atlas)
        else:
            assert frozenset(pair) not in conflicts(atlas)


def test_portable_options_say_what_they_do_to_1889():
    found = run_json("options", "1889")
    choices = {choice["id"]: choice for choice in found["choices"]}
    assert choices["drop-per-block"]["status"] == "applies"
    assert choices["drop-per-share"]["status"] == "no_effect"
    assert "hostile-mergers" not in found["options"]
    assert "round in which companies merge" in choices["hostile-mergers"]["why"]
    assert ["drop-per-block", "drop-per-share"] in [c["options"] for c in found["conflicts"]]


def test_choices_already_made_and_the_player_count_narrow_the_answer():
    assert "bank-break" not in options("lost-atlas+short").options
    assert options("lost-atlas", players=5).modes == ["long"]


def test_contradictory_options_are_refused_and_each_alone_is_accepted(write):
    """1846 may have first-edition privates only, or be sure of the second edition's: not both."""
    title = write(
        "editions.yaml",
        """
        extends: 1846
        options:
          first-edition: {excludes: [second-edition], privates: {MAIL: {price: 80, income: 0}}}
          second-edition: {privates: {BOOM: {price: 40, income: 10}}}
        """,
    )
    both = run("show", f"{title}+first-edition+second-edition", "--players", 4)
    assert both.exit_code == 1
    assert "first-edition conflicts with second-edition" in both.stderr
    for option in ("first-edition", "second-edition"):
        assert load(f"{title}+{option}", 4).options == (option,)
    assert frozenset({"first-edition", "second-edition"}) in conflicts(options(title))


def test_a_three_way_clash_is_named_in_any_order_without_the_innocent(three_way):
    for order in permutations(["alpha", "beta", "gamma", "innocent"]):
        with pytest.raises(InputError) as refusal:
            load("+".join([three_way, *order]))
        messages = " ".join(problem.message for problem in refusal.value.problems)
        assert "alpha, beta and gamma conflict" in messages
        assert "innocent" not in messages


def test_a_three_way_clash_is_listed_though_its_pairs_are_not(three_way):
    own = {"alpha", "beta", "gamma", "innocent"}
    assert [ids for ids in conflicts(options(three_way)) if ids <= own] == [own - {"innocent"}]


def test_an_option_is_blamed_for_what_it_includes():
    result = run("show", "lost-atlas+cut-throat+custom-map+drop-per-block")
    assert result.exit_code == 1
    assert "cut-throat and drop-per-block conflict" in result.stderr


def test_one_option_may_not_remove_what_another_names(write):
    title = write(
        "mine.yaml",
        """
        extends: 1889
        trains: {"8": {price: 900, count: 2}}
        options:
          no-eights: {trains: {"8": {delete: true}}}
          late-close: {privates_close: "8"}
        """,
    )
    assert load(f"{title}+no-eights").options == ("no-eights",)
    with pytest.raises(InputError, match=r'(?s)no train "8".*late-close and no-eights conflict'):
        load(f"{title}+no-eights+late-close")


def test_needs_and_clashes_at_one_player_count_are_told(write):
    title = write(
        "mine.yaml",
        """
        extends: 1889
        players: {min: 2, max: 3}
        options:
          rich: {by_players: {"2": {pool_limit: 80}}}
          poor: {by_players: {"2": {pool_limit: 30}}}
          richer: {requires: {options: [rich]}, holding_limit: 80}
        """,
    )
    assert conflicts(options(title))[frozenset({"rich", "poor"})].players == (2,)
    text = run("options", title).stdout
    assert "Needs rich." in text
    assert "rich + poor, with 2 players" in text


@given(st.lists(st.frozensets(st.integers(0, 6), min_size=1), min_size=1, max_size=4))
def test_the_first_set_at_fault_is_a_smallest_one(barred):
    first = next(sets_at_fault(range(7), lambda some: any(ids <= set(some) for ids in barred)))
    assert frozenset(first) in barred
    assert len(first) == min(map(len, barred))


def test_the_page_has_a_matrix_and_a_graph(atlas, tmp_path):
    path = tmp_path / "options.html"
    path.write_text(atlas.to_html(), encoding="utf-8")
    ids = [fit.id for fit in atlas.choices if fit.fits]
    with opened(path.as_uri(), width=380) as (page, faults):
        row = page.locator(".matrix tbody tr").nth(ids.index("bank-break"))
        row.locator("td").nth(ids.index("micro")).click()
        assert "needs the mode long" in page.inner_text("li:target")
        assert "bank-break needs long" in page.locator("line.needs").all_text_contents()
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
        assert faults == []


def test_a_users_text_stays_text_on_the_page(write, tmp_path):
    title = write(
        "mine.yaml", 'extends: 1889\noptions: {"<i>": {name: "<script>", pool_limit: 30}}'
    )
    assert run("options", title, "-o", tmp_path / "o.html").exit_code == 0
    page = (tmp_path / "o.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page and "<i>" not in page
