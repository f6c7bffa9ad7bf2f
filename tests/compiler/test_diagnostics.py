"""A mistake is reported at the line that its author wrote, with the cause and a fix."""

import pytest

from rules18xx.operations.check import check


def errors(path):
    return [problem for problem in check(path).problems if problem.severity == "error"]


def test_a_misspelt_value_is_underlined_and_mended(write):
    path = write("mine.yaml", "extends: 1830\noperating_order:\n  resort: round_strat\n")
    (problem,) = errors(path)
    assert str(problem).splitlines() == [
        f'{path}:3:11: error[unknown-value]: operating_order.resort cannot be "round_strat"',
        "  3 |   resort: round_strat",
        "    |           ^^^^^^^^^^^",
        '  help: did you mean "round_start"?',
    ]


def test_every_mistake_is_reported_in_one_run(write):
    text = "extends: 1830\nflot_percent: 50\noperating_order: {tie: []}\nbank_size: -5\n"
    found = errors(write("mine.yaml", text))
    assert [(problem.line, problem.help) for problem in found] == [
        (2, 'did you mean "float_percent"?'),
        (3, 'did you mean "ties"?'),
        (
            4,
            "a value replaces the old one and is not added to it: write the whole number, unsigned",
        ),
    ]


def test_a_parents_mistake_points_at_the_parent(write):
    parent = write("parent.yaml", "id: parent\noperating_order: {groups: [{by: prize}]}")
    (problem,) = errors(write("child.yaml", "extends: parent.yaml\noperating_order: {ties: []}"))
    assert (problem.file, problem.line, problem.help) == (parent, 2, 'did you mean "price"?')


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("id: a\nbank_size: 1\nbank_size: 2", 3, "given twice, first on line 2"),
        ("id: a\ntrains:\n\t2: {count: 1}", 3, "tab"),
        ("id: a\nextends: “1830”", 2, "curly quotes"),
        ("\n# nothing\n", 1, "empty"),
        ("- 1\n- 2", 1, "keys and values"),
        ("id: a\nextends: mine.yaml", 2, "loop"),
        ("id: a\nextends: 18300000", 2, "no title is named"),
        ("id: a\nextend: 1830", 2, 'did you mean "extends"'),
        ("id: a\nformat: 2", 2, "format 1"),
        ("id: a\nbank_size: 8.000", 2, "fraction or thousands"),
        ("id: a\nbank_size:", 2, "no value"),
        ("id: a\nstarting_cash: {2: 1, 200}", 2, "starting_cash"),
        ("id: a\nname: !!python/object/apply:os.getcwd []", 2, "tag"),
        ("id: a\nbank_size: {state: unknwon}", 2, 'did you mean "unknown"'),
        ("id: a\nbank_size: {assume: 5}", 2, '"assume" needs'),
        ("id: a\nname: " + "[" * 200 + "]" * 200, 2, "nested"),
        ("id: a\noptions:\n  x: {float_percent: lots}", 3, "float_percent"),
    ],
)
def test_a_mistake_names_its_cause_and_line(write, text, line, cause):
    problem = errors(write("mine.yaml", text))[0]
    assert problem.line == line
    assert cause in str(problem)


def test_aliases_cannot_multiply_without_limit(write):
    lines = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    (problem,) = errors(write("mine.yaml", "\n".join(["k0: &k0 [x]", *lines])))
    assert problem.code == "limit"


def test_restating_the_parent_earns_a_warning(write):
    result = check(write("mine.yaml", "extends: 1830\nfloat_percent: 60"))
    assert result.ok
    assert [(p.code, p.line) for p in result.problems if p.code == "restated"] == [("restated", 2)]


def test_check_finds_the_three_67s_by_itself(write):
    result = check(write("mine.yaml", "extends: 1830\noperating_order: {like: rest}"))
    (hole,) = [problem for problem in result.problems if problem.code == "open-tie"]
    assert "3 spaces priced 67" in hole.message
    assert not [problem for problem in check("1830").problems if problem.code == "open-tie"]
