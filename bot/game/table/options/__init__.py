"""A table's options, one to a module. Each keeps its state under its key, in the table's `chosen` and `counts`."""
