id: isle-1846
extends: '1846'
include: [map.yaml, pieces.yaml]
trains: {like: '1830'}
phases: {like: '1830'}
starting_price: {like: '1830'}
privates_close: {like: '1830'}
capitalisation: {like: '1830'}
advance_bids: {like: '1830'}
route_restrictions: {delete: true}
route_bonuses: {delete: true}
unsold_private: {like: '1830'}
first_round_sales: {like: '1830'}
first_sale: {like: '1830'}
pool_limit_exceptions: {delete: true}
sale_price_drop: {like: '1830'}
company_sales: {like: '1830'}
certificate_limit_changes: {delete: true}
presidency_in_pool: {like: '1830'}
withhold_move: {like: '1830'}
bankruptcy: {like: '1830'}
