"""A tournament and its tables. A rule takes the tournament, the step, and then what was asked."""
