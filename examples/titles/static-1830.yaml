id: static-1830
extends: 1830
operating_order: {resort: round_start}
