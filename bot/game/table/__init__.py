"""One table, of any kind. A rule takes the table, the step, and then what was asked."""
