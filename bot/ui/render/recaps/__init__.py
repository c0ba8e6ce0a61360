"""How a tournament, a cash night and a season ended. The text is whole by itself, and a picture goes with it."""
