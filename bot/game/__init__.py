"""An evening's rules, as plain functions over plain state. The time and the shuffle are handed in."""
