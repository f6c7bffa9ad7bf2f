# So that a company with no track must buy a train.
id: 1850-train-needed
extends: "1850"
source: House rule
must_own_train: always
