"""An opening auction of lots, which are privates or minors."""
