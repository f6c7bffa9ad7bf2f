id: isle-1848
extends: '1848'
include: [map.yaml, pieces.yaml]
route_bonuses: {delete: true}
special_trains: {delete: true}
holding_limit: {like: '1830'}
certificate_limit_changes: {delete: true}
tile_lays: {like: '1830'}
train_trading: {like: '1830'}
forced_train: {like: '1830'}
private_buy_in: {like: '1830'}
bankruptcy: {like: '1830'}
