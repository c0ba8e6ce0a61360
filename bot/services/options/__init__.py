"""What a host can set. Each option is declared once, as a field, and serves every way of asking for it."""
