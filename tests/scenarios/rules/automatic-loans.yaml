# The loans of 1867, on the board of 1889, where there is no national railway.
id: automatic-loans
extends: "1889"
loans: {like: "1867", unpaid: liquidated}
