id: mail
name: Mail contracts
summary: As in 18MEX, a company that owns a train receives the value of its home city each turn.
portable: true
source: {work: site, at: 18MEX}
mail: home_city
