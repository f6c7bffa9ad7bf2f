"""Files as located text: bytes, YAML, JSON and paths. It knows no rule."""
