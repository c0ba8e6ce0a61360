"""Makes the tables that no-limit hold'em is solved with."""
