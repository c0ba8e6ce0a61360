"""Tournaments, played on the same sessions as cash games."""
