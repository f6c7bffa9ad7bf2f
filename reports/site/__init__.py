"""The whole catalogue as a static site: see `pages`."""
