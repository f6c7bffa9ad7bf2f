"""Maps that are put together from pieces, at random or to a plan."""
