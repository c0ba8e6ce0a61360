"""`homegame demo`: the real bot behind a local page, with no Discord account."""
