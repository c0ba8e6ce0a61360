"""Reads a time to start. Every word and number is accounted for, and what could mean two things is refused."""
