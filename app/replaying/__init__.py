"""Follows games exported from 18xx.games. The site's ids and habits stop here."""
