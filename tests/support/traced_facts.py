"""Our state in the terms of the site's traces: one function for each field of a line.

A mechanic that traces show, such as `loans`, `debts`, `escrow`, `private_cash` or `draft_deck`,
adds a function here. Until it does, a game whose trace has anything in that field fails.
"""

from rules18xx.engine.game import lending
from rules18xx.engine.game.debts import owed
from rules18xx.engine.mechanics.companies.escrow import ESCROW
from rules18xx.engine.mechanics.companies.state_railway import StateRailway
from rules18xx.engine.mechanics.opening.draft import TABLE
from rules18xx.engine.mechanics.powers.purses import PURSES

FACTS = {}
# Our reasons for the end of a game that the site has another word for.
END_REASONS = {None: "unfinished", "last_phase": "final_phase", "no_bids": "dnf"}


def fact(read):
    """Registers `read(state, line)` for the field of its name. `line` is the site's, in full."""
    FACTS[read.__name__.rstrip("_")] = read
    return read


def _shown(state):
    """The site lists a company once it has a price, cash or a train, and a minor once owned."""
    return [
        each
        for each in state.corporations.values()
        if each.space or each.cash or each.trains or each.floated
    ]


@fact
def round_(state, line):
    return state.cursor.label


@fact
def phase(state, line):
    return state.phase.id


@fact
def next_(state, line):
    """The site has a private act for its owner, and whoever lays a home's tile choose its city."""
    if line["next_type"] == "company":
        private = state.privates.get(line["next"])
        agrees = state.interrupts or (private and private.owner == state.to_act)
    else:
        agrees = state.interrupts and line["step"] == "home_token"
    return line["next"] if agrees else state.to_act


@fact
def bank(state, line):
    return state.bank.cash


@fact
def cash(state, line):
    return {each.id: each.cash for each in (*state.players.values(), *_shown(state))}


@fact
def prices(state, line):
    return {each.id: each.price for each in state.corporations.values() if each.space}


@fact
def trains(state, line):
    """From the choice until the run, the site adds a + to the train that has the Pullman."""
    ours = {each.id: sorted(each.trains + each.rusted) for each in _shown(state)}
    own, theirs = ours.get(state.to_act, ()), line["trains"].get(state.to_act, ())
    if line["step"] == "routes" and any(state.rules.running.trains[train].car for train in own):
        plain = sorted(name if name in own else name.removesuffix("+") for name in theirs)
        ours[state.to_act] = theirs if plain == own else own
    return ours


@fact
def shares(state, line):
    """What players and the pool hold. The rest is unsold, wherever the title keeps it."""
    held = {
        c.id: {holder: c.percent(n) for holder, n in {**c.held, "pool": c.pool}.items()}
        for c in state.corporations.values()
        if c.kind.priced
    }
    return {id_: kept for id_, of in held.items() if (kept := {k: n for k, n in of.items() if n})}


@fact
def presidents(state, line):
    """A national railway that runs by itself has none. Whom the site names for it is ignored."""
    automatic = (part.id for part in state.rules.mechanics if isinstance(part, StateRailway))
    named = {id_: line["presidents"][id_] for id_ in automatic if id_ in line["presidents"]}
    return named | {c.id: c.president for c in state.corporations.values() if c.president}


@fact
def privates(state, line):
    """The owner of each private that has one. The site counts a pick that is yet to be paid for."""
    picks = TABLE.get(state).taken if state.cursor.round.id == "draft" else ()
    return {each.private: each.player for each in picks} | {
        each.id: each.owner for each in state.privates.values() if each.owner
    }


@fact
def loans(state, line):
    return {id_: n for id_ in state.corporations if (n := lending.held(state, id_))}


@fact
def escrow(state, line):
    return {id_: n for id_, n in ESCROW.get(state).items() if n and id_ in state.corporations}


@fact
def debts(state, line):
    return {name: debt for name in state.players if (debt := owed(state, name))}


@fact
def draft_deck(state, line):
    """The site names its blanks, and ours are alike. Cards that lie face up have no order."""
    theirs = line.get("draft_deck") or []
    blanks = (card for card in theirs if card.startswith("Pass ("))
    deck = TABLE.get(state).deck if state.cursor.round.id == "draft" else ()
    if (
        deck
        and sorted(deck) == sorted(theirs)
        and not any(getattr(p, "hand", 0) for p in state.rules.parts)
    ):
        return theirs
    return [card or next(blanks, "a blank") for card in deck]


@fact
def private_cash(state, line):
    """The site adds the owner to the name of a private that holds shares."""
    names = {name.partition(" ")[0]: name for name in line.get("private_cash") or ()}
    return {names.get(id_, id_): cash for id_, cash in PURSES.get(state).items() if cash}


def as_compared(line):
    """A line of a trace, less the distinctions that the facts above do not draw."""
    line = dict(line)
    if "privates" in line:
        line["privates"] = {k: v for k, v in line["privates"].items() if not k.startswith("Pass (")}
    if "shares" in line:
        unsold = ("offering", "treasury", "bank")
        held = {
            id_: {holder: n for holder, n in of.items() if n and holder not in unsold}
            for id_, of in line["shares"].items()
        }
        line["shares"] = {id_: of for id_, of in held.items() if of}
        line["presidents"] = {k: v for k, v in line["presidents"].items() if v != "pool"}
        line["privates"] = {
            id_: owner for id_, owner in line["privates"].items() if owner not in ("closed", "bank")
        }
    return line
