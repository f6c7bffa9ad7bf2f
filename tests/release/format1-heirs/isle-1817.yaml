id: isle-1817
extends: '1817'
include: [map.yaml, pieces.yaml]
trains: {like: '1830'}
phases: {like: '1830'}
starting_price: {like: '1830'}
privates_close: {like: '1830'}
capitalisation: {like: '1830'}
forced_train: {like: '1830'}
unsold_private: {like: '1830'}
holding_limit: {like: '1830'}
sold_out_move: {like: '1830'}
company_purchases: {like: '1830'}
tile_lays: {like: '1830'}
home_token_timing: {like: '1830'}
token_costs: {like: '1830'}
train_export: {like: '1830'}
bankruptcy: {like: '1830'}
