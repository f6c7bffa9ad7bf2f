"""Short ways to write a scenario on 1889. A, B, C and so on are the players."""


def seats(ruleset, **players):
    """Every player, with what is given for some of them."""
    return {name: players.get(name, {}) for name in "ABCDEFGHIJ"[: ruleset.players]}


def stock_turn(ruleset, held=None, corporations=None, cycle=2, cash=400, **more):
    """A's turn. `held` gives each player's percentage of IR, which is priced 100 unless given."""
    held = {"A": 50} if held is None else held
    players = seats(ruleset, **{name: {"shares": {"IR": part}} for name, part in held.items()})
    players["A"] = {"cash": cash, **players["A"]}
    if corporations is None:
        corporations = {"IR": {"par": 100}} if held else {}
    round_ = {"kind": "stock", "to_act": "A", "cycle": cycle}
    return {"round": round_, "players": players, "corporations": corporations, **more}


def operating(ruleset, step, ir=None, revenue=None, **more):
    """IR's turn at this step. A holds half of it and has no cash."""
    round_ = {"kind": "operating", "to_act": "IR", "step": step}
    return {
        "round": round_ | ({} if revenue is None else {"revenue": revenue}),
        "players": seats(ruleset, A={"cash": 0, "shares": {"IR": 50}}),
        "corporations": {"IR": {"par": 100, **(ir or {})}},
        **more,
    }


def do(action, **fields):
    return {"action": action, **fields}


def sell(percent, corporation="IR"):
    return do("sell_shares", corporation=corporation, percent=percent)


def buy(source="ipo", corporation="IR"):
    return do("buy_share", corporation=corporation, source=source)


def case(given, *when, **then):
    """A scenario. `IR` and `A` are what is expected of that corporation and that player."""
    for name, group in (("IR", "corporations"), ("A", "players")):
        if name in then:
            then[group] = {**then.get(group, {}), name: then.pop(name)}
    return {"given": given, "when": list(when), "then": then}


def allowed_if(allowed, rule, given, *when):
    """A scenario whose last move is accepted, or else refused by this rule."""
    return case(given, *when, refused=False if allowed else rule)
