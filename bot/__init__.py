"""A Discord bot that deals a home poker game."""
