# So that a company with no track must buy a train.
id: 1870-train-needed
extends: "1870"
source: House rule
must_own_train: always
