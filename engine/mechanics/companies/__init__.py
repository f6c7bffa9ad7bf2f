"""What changes a company itself, such as a merger."""
