id: open-draft
name: An open draft
summary: The privates are drafted face up, from the last seat, with operating rounds if all pass.
portable: true

draft: {order: reverse, last_discount: 10, all_pass: operate, first_must_pick: true}
