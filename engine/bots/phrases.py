"""An action in a player's words, to follow "may", "cannot" or "chooses to"."""

import re
from typing import Any

from rules18xx.engine.game.actions import BANK, IPO, POOL, Action, Dividend
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.words import a_train

# A part in square brackets is left out if its field has the default value.
PHRASES = {
    "acquire_minor": "take over {corporation}[ for {percent}% in shares] and {choice} its station",
    "assign": "assign {private}[ to {hex}][ to {corporation}]",
    "bankrupt": "go bankrupt",
    "bid": "bid {price} for {private}",
    "bid_for_company": "bid {price} for {corporation}",
    "bid_on_lot": "bid {price} for {lot}",
    "bid_on_minor": "bid {price} for {corporation}",
    "bid_to_launch": "bid {price} to start a company",
    "borrow_train": "borrow a train",
    "buy_half_share": "buy half a share of {corporation}[ by trading up to a whole one{swap}]",
    "buy_private": "buy {private} for {price}",
    "buy_right": "buy the {right} right[ using {private}]",
    "buy_share": "buy a share of {corporation}[ from {source}]",
    "buy_train": "buy {train}[ from {source}] for {price}[ and {trade_in}][ using {private}]",
    "choose": 'take the option "{choice}"[ of {private}]',
    "consent": "allow a tile on {hex}",
    "convert": "convert[ {corporation}]",
    "discard_train": "discard {train}",
    "dividend": "{kind}[ (and {separate} for the trains that pay separately)]",
    "end_game": "stop the game",
    "exchange": "exchange {private} for a share of {corporation}[ from {source}]",
    "exchange_minor": "exchange {minor} for a share of {corporation}[ from {source}]",
    "hand_in": "hand in {private}",
    "issue_share": "issue shares[ ({percent}%)]",
    "lay_tile": "lay tile {tile} on {hex} (rotation {rotation})[ using {private}]"
    "[ and {along_with}]",
    "lift_station": "lift its station from {hex}[, city {stop},] using {private}",
    "merge": "merge with {corporation}",
    "offer_for_sale": "offer {corporation} for sale",
    "par": "start {corporation} at {price} a share",
    "pass": "pass",
    "pick": "draft {private}",
    "place_destination_station": "place its destination station",
    "place_headquarters": "place its headquarters on {hex} for the {effect}",
    "place_marker": "place a marker on {hex}",
    "place_neutral_station": "place a neutral station on {hex}[, city {stop}]",
    "place_station": "place a station on {hex}[, city {stop}][ using {private}]",
    "propose_merger": "propose merging {corporation} with {partner}",
    "protect": "protect the price of {corporation}",
    "put_up": "put[ {private}][ {corporation}] up for auction",
    "redeem_share": "redeem shares[ of {corporation}][ ({percent}%)][ from {source}]",
    "reissue": "reissue the shares of {corporation}",
    "remove_station": "remove its station from {hex}[, city {stop}]",
    "repay_debt": "repay debt[ of {amount}]",
    "repay_loan": "repay a loan",
    "replace_neutral_station": "replace the neutral station on {hex}[, city {stop}]",
    "run_routes": "run its trains[ for {revenue}]",
    "sell_for_half_share": "sell {percent}% of {corporation} and take half a share back",
    "sell_private": "sell {private} to the bank",
    "sell_shares": "sell {percent}% of {corporation}",
    "sell_short": "sell a share of {corporation} short",
    "shelter_share": "buy a share of {corporation}[ from {source}] for {private} to hold",
    "take_charter": "take the charter of {corporation}",
    "take_loan": "take a loan[ for {corporation}]",
    "turn_train": "turn {train} over",
    "vote": "vote {choice}",
}
_DIVIDENDS = {"payout": "pay out", "partial": "pay out part of its revenue"}
_SOURCES = {BANK: "the bank", POOL: "the pool", IPO: "the unsold shares"}


def phrase(action: Action, rules: GameRules) -> str:
    """Such as `buy a share of AR from the pool`."""
    given = action.to_data()
    words = {name: _worded(action, name, value, rules) for name, value in given.items()}

    def if_given(part: re.Match[str]) -> str:
        return part[1] if all(name in given for name in re.findall(r"{(\w+)}", part[1])) else ""

    wording = PHRASES.get(action.name, action.name.replace("_", " "))
    return re.sub(r"\[(.*?)]", if_given, wording).format_map(words)


def _worded(action: Action, name: str, value: Any, rules: GameRules) -> str:
    if isinstance(action, Dividend):
        return _DIVIDENDS.get(value, str(value))
    match name:
        case "price" | "amount" | "revenue":
            return rules.money(value)
        case "train" | "trade_in":
            return a_train(value)
        case "private":
            return f"the private {value}"
        case "source":
            return _SOURCES.get(value, str(value))
        case "stop":
            return str(value + 1)
        case "choice" | "effect" | "right":
            return str(value).replace("_", " ")
    return "" if value is True else str(value)
