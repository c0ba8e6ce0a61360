"""A player's bankroll and personal data, and the audit of the books."""
