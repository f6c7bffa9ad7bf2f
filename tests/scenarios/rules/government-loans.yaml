# The loans of 1856, on the board of 1889.
id: government-loans
extends: "1889"
loans: {like: "1856"}
