"""The table in the browser. It holds no rules: pages come from the schemas and the engine."""
