id: isle-1856
extends: '1856'
include: [map.yaml, pieces.yaml]
float_percent: {like: '1830'}
capitalisation: {like: '1830'}
sale_price_drop: {like: '1830'}
sell_just_bought: {like: '1830'}
certificate_limit_changes: {delete: true}
town_upgrades: {like: '1830'}
