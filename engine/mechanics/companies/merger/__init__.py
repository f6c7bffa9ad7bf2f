"""Two corporations become a third: its `terms`, decided by `consent` or by `vote`."""
