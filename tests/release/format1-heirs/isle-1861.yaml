id: isle-1861
extends: '1861'
include: [map.yaml, pieces.yaml]
unsold_private: {like: '1830'}
sale_price_drop: {like: '1830'}
starting_price: {like: '1830'}
tile_lays: {like: '1830'}
token_costs: {like: '1830'}
dividend_move: {like: '1830'}
must_own_train: {like: '1830'}
trainless_penalty: {delete: true}
private_blocks_hex: {like: '1830'}
bankruptcy: {like: '1830'}
bank_break_in_sr: {like: '1830'}
trains: {like: '1830'}
phases: {like: '1830'}
