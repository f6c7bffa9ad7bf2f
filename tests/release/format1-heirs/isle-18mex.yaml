id: isle-18mex
extends: 18mex
include: [map.yaml, pieces.yaml]
must_own_train: {like: '1830'}
tile_lays: {like: '1830'}
trains: {like: '1830'}
bank_trains_per_turn: {like: '1830'}
private_player_trade: {like: '1830'}
phases: {like: '1830'}
