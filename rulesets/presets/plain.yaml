# For a title whose rules are known in full. The title then states the mechanics that it does have.
id: plain
name: None of the big mechanics
source: site
summary: No loans, shorts, mergers, national railway, draft, bid boxes or destinations.

loans: none
shorts: none
conversion: none
mergers: none
acquisition: none
nationalisation: none
draft: none
bid_boxes: none
concessions: none
price_protection: none
destinations: none
receivership: none
