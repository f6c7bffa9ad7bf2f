"""Random play of 1889 under house rules that change how a turn or a game can end."""

from house_rules import title_with
from random_play import play_out

RULES = [
    "bankruptcy: impossible",
    "bankruptcy: company_fails",
    "bankruptcy: ends_game_later",
    "trainless_penalty: price_drop",
    "trainless_penalty: bankrupt",
    "trainless_penalty: insolvent",
    "forced_train: {choice: any, help: never}",
    "pool_limit_exceptions: {bankruptcy: true}",
    "last_phase_end: three_rounds",
    "route_network: one_from_home",
    "same_hex_twice: without_reentry",
    "train_distance: hexes",
    "closes_on_use: always",
]


def test_random_play_never_sticks_and_conserves_everything(sample):
    for rule in sample(RULES, 2):
        play_out(title_with(f"{rule}\nidle_end: 3"), 3, seed=1, thrifty=False)
