"""What may be shown of a game. Everything outside its lock reads these, and never the game."""
