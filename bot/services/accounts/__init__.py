"""A player's bankroll and personal data, the standings and seasons, and the audit of the books."""
