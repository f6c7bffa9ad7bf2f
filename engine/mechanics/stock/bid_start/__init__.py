"""Starting a named company by auction, and fitting it out."""
