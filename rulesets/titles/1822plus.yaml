id: 1822plus
name: "1822+"
extends: "1822"
source: list
summary: An expansion of 1822.
