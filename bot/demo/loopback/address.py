"""Points discord.py at the loopback. A bot that is being measured imports this, and nothing of simcord."""

import discord
import yarl

HOST = "127.0.0.1"


def aim_at_loopback(port: int) -> None:
    """From now on, discord.py in this process calls nothing else."""
    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway/")
