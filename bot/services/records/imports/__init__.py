"""An import, from the file to `Confirm`. Until then it is only in memory, so a skipped name is never stored."""
