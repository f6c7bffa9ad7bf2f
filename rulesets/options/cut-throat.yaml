id: cut-throat
name: Cut-throat
summary: No local routes, and each share sold lowers the price one step.
source: {work: lost-atlas, at: p. 4}
portable: true
includes: [no-local-routes, drop-per-share]
