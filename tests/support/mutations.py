"""Spoils valid data in one place, with values that a schema may well accept."""

import copy

ODD = [
    *(0, 1, 2, 3, 7, 100, -1, 999, 10**9, 10**14, 10**30, 1.5, 1e999, True, False, None),
    *(
        "",
        "none",
        "unlimited",
        "nobody",
        "Z99",
        "2",
        "D",
        "{x}{}",
        "é<b>\x1b[31m",
        "a\ud800",
        "²",
        "\0",
    ),
    *([], {}, [[]], [0], ["nobody"], {"nobody": 1}, {"state": "unknown"}),
]
MARKS = [
    *"\t\n\r ,:-#&*!|>%@`?'\"{}[]\\“\0\x1b\x85\u2028\ud800",
    "---\n",
    "&a ",
    "*a",
    ",000",
    "9" * 5000,
]
STATES = ["unknown", "unspecified", "disputed", "not_applicable", "described"]


def places(data, path=()):
    """The path of every value inside `data`."""
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield (*path, step)
            yield from places(data[step], (*path, step))


def value_at(data, path):
    for step in path:
        data = data[step]
    return data


def mutated(data, random):
    """A copy with one value changed, dropped, doubled, renamed or swapped for another."""
    box = [copy.deepcopy(data)]
    paths = list(places(box))
    # Choosing the depth first keeps a long table from drawing every change.
    depth = len(random.choice(sorted({len(path): path for path in paths}.values(), key=len)))
    *above, step = random.choice([path for path in paths if len(path) == depth])
    parent = value_at(box, above)
    old = parent[step]
    kin = [value_at(box, path) for path in paths if type(value_at(box, path)) is type(old)]
    way = random.choice(["like", "like", "like", "kin", "kin", "any", "drop", "again"])
    if way == "drop" and above:
        del parent[step]
    elif way == "again" and above and isinstance(parent, list):
        parent.append(old)
    elif way == "again" and above:
        parent[random.choice([odd for odd in ODD if isinstance(odd, str)])] = parent.pop(step)
    else:
        like = [odd for odd in ODD if type(odd) is type(old)]
        parent[step] = copy.deepcopy(random.choice({"like": like, "kin": kin}.get(way, ODD)))
    return box[0]


def mutated_rules(ruleset, random):
    """Rule keys that change one rule of `ruleset`, for a file that extends it or is its option."""
    known = [key for key, rule in ruleset.rules.items() if rule.value is not None]
    # A rule with many parts has more ways to be wrong.
    weights = [min(12, 1 + len(str(ruleset.get(key))) // 40) for key in known]
    (key,) = random.choices(known, weights)
    if random.random() < 0.1:
        return {key: {"state": random.choice(STATES)}}
    return {key: {"replace": True, "value": mutated(ruleset.get(key), random)}}


def mutated_text(text, random):
    """`text` with a few characters put in, changed or left out."""
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        end = start + random.choice([0, 0, 1, 1, 5, 50])
        text = text[:start] + random.choice(["", *MARKS]) + text[end:]
    return text
