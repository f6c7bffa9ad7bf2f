"""Small scenarios that may part two rulesets, by the rule key that each is meant to try."""

from rules18xx.reports.witnesses.probes import companies, ending, maps, operating, privates, stock
from rules18xx.reports.witnesses.probes.stage import Probes

PROBES: dict[str, Probes] = (
    stock.PROBES
    | operating.PROBES
    | companies.PROBES
    | maps.PROBES
    | privates.PROBES
    | ending.PROBES
)
