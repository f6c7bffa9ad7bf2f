id: lots-subsidised
name: Chosen lots, with a subsidy
summary: Chosen lots, with a subsidy.
portable: true

opening_auction: {lots: chosen, subsidy: 50}
