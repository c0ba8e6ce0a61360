"""What every service shares: the database, time, people and server settings."""
