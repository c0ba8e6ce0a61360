"""The set-up card, on which a game is chosen with nothing to type."""
