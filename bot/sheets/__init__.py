"""Reads a league's sheet: from bytes to a grid, its table, a layout, its results and last its nights."""
