"""Ways to hand out the privates."""
