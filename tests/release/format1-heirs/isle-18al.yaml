id: isle-18al
extends: 18al
include: [map.yaml, pieces.yaml]
route_bonuses: {delete: true}
trains: {like: '1830'}
bank_trains_per_turn: {like: '1830'}
private_player_trade: {like: '1830'}
phases: {like: '1830'}
