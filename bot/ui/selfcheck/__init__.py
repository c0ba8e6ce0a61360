"""`/selfcheck`: tries each thing that the bot asks of Discord, and reports how it went."""
