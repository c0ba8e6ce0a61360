"""One table, of any kind: its state, its requests, its timer and its views."""
