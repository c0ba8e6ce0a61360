"""Reads a file of results. What could mean two things is refused, never guessed."""
