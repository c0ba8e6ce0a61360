"""What follows a game as it is played: its message, DMs, panels and pings."""
