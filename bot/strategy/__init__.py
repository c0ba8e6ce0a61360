"""Odds and computer players. They are handed a record `seen_by` one player or nobody, so they cannot cheat."""
