id: boxes
extends: "1889"
summary: 1889 with its privates sold from bid boxes, and no opening auction.

bid_boxes: {privates: 3, step: 5}
rounds:
  stock: {after: [settle_bids, sold_out_rise]}
sequence: {opening: []}
