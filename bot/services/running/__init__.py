"""Runs the games: it locks one, applies a rule, stores the change, shows it, and sets the timer."""
