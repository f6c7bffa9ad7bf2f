"""The rules themselves: no I/O, no YAML and no title by name."""
