"""Makes the tables in `bot/strategy/trained`, and measures them. It needs the `train` extra."""
