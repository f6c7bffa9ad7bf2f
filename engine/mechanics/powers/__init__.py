"""The effects that a power may have, and the step in which powers are used."""
