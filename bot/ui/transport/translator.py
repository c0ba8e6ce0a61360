"""Gives Discord the commands' descriptions and choices in each language. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot import locale
from bot.ui.message import clipped

_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, wanted: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        """A catalogue such as `es` serves each of Discord's kinds of Spanish."""
        code = wanted.value if wanted.value in locale.CODES else wanted.value.partition("-")[0]
        forms = locale.load(code).sentences.get((None, string.message)) if context.location in _TRANSLATED else None
        return clipped(forms[0], 100) if forms else None
