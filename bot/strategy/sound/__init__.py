"""Sound play in any game: the deck, the streets and the scoring all come from the game's row."""
