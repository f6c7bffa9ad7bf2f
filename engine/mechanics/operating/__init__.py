"""The parts of a company's operating turn."""
