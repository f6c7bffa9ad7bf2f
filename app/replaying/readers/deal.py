"""Dealing the privates."""

from rules18xx.replaying.parts import draws_at_set_up, with_step
from rules18xx.replaying.site import Site


@draws_at_set_up(order=20, game=with_step("deal_privates"))
def shuffle_privates(site: Site) -> None:
    site.draws["privates"] = site.generator.shuffle(site.rules.privates)
