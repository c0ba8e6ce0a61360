"""What Discord's docs say that it refuses, and simcord lets through."""

import discord
from simcord.backend import Backend
from simcord.backend.errors import BackendError

from bot.demo.loopback.calls import Call

VOICE = discord.ChannelType.voice.value


def check_menus(call: Call) -> None:
    """A menu that may be left empty must say that it is not required."""
    message = (call.body.get("data") or call.body) if isinstance(call.body, dict) else {}
    for row in message.get("components") or ():
        for control in row.get("components", ()):
            if control.get("min_values") == 0 and control.get("required", True):
                raise BackendError(400, 50035, "Invalid Form Body")


def check_voice_chat(backend: Backend, call: Call) -> None:
    """A voice channel's chat takes Connect."""
    channel = backend.channels.get(int(call.parts[1])) if call.parts[0] == "channels" else None
    if channel and channel.guild_id and channel.type == VOICE and "messages" in call.parts:
        held = discord.Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id))
        if not held.connect:
            raise BackendError(403, 50001, "Missing Access")
