"""The least that a discord.py bot can do for a click: answer with a ready-made message and picture."""

import json
import os
from io import BytesIO
from pathlib import Path

import discord

from bot.demo.loopback.address import aim_at_loopback


class Bare(discord.Client):
    async def on_interaction(self, interaction):
        file = discord.File(BytesIO(PICTURE), "table.png")
        view = discord.ui.View.from_message(interaction.message, timeout=None)
        view.stop()
        await interaction.response.edit_message(content=TEXT, attachments=[file], view=view)


if __name__ == "__main__":
    ready_made = json.loads(Path("ready-made.json").read_text())
    TEXT, PICTURE = ready_made["text"], os.urandom(ready_made["bytes"])
    aim_at_loopback(int(os.environ["LOOPBACK_PORT"]))
    Bare(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
