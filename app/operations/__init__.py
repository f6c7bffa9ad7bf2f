"""The typed operations behind the commands and the public API."""
