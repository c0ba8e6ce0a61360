"""Tables, tournaments, the bank and the standings. Nothing here knows Discord."""
