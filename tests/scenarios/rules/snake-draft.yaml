id: snake-draft
name: A short snake draft
summary: Four privates are drafted, round the table and back.
portable: true

draft: {order: snake, picks: 4}
