"""`homegame doctor`: checks a set-up, and says how to mend it. It changes nothing."""

import os
import shutil
from collections.abc import AsyncIterator, Callable
from difflib import get_close_matches
from typing import Any

import discord
from dotenv import dotenv_values

from bot.client import COGS
from bot.engine.refusal import Refusal
from bot.services.accounts.audit import full_audit
from bot.serving import plain_login_errors
from bot.settings import Settings
from bot.storage.set_aside import Item
from bot.ui.selfcheck.report import ENDPOINT_ADVICE
from bot.ui.transport import permissions

LEAST_FREE_MB = 100
SUBCOMMAND = discord.AppCommandOptionType.subcommand.value

Finding = tuple[bool, str]


async def examine(read_settings: Callable[[], Settings]) -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except Refusal as refusal:
        yield False, str(refusal)
        return
    for check in (_settings, _folder, _database, _discord):
        try:
            for finding in await check(settings):
                yield finding
        except Refusal as refusal:
            yield False, str(refusal)


async def _settings(settings: Settings) -> list[Finding]:
    typed = dotenv_values(".env", encoding="utf-8-sig")
    known = ", ".join(name.upper() for name in Settings.model_fields)
    # Only near misses are named: a stray line could be the token itself.
    slips = [
        name
        for name in typed
        if name.lower() not in Settings.model_fields and get_close_matches(name.lower(), Settings.model_fields)
    ]
    if slips:
        return [(False, f".env sets {name}, which is no setting: they are {known}.") for name in slips]
    return [(True, "The settings are valid.")]


async def _folder(settings: Settings) -> list[Finding]:
    folder = settings.data_dir
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise Refusal(f"The data folder {folder} cannot be written: change its owner, or set DATA_DIR to another.")
    if (free := shutil.disk_usage(nearest).free // 2**20) < LEAST_FREE_MB:
        raise Refusal(f"The disk of {folder} has only {free} MB free: make room, or move DATA_DIR.")
    return [(True, f"The data folder {folder} can be written, with {free:,} MB free.")]


async def _database(settings: Settings) -> list[Finding]:
    if not settings.database.exists():
        return [(True, f"There is no database yet. The first start makes {settings.database}.")]
    found = await full_audit(settings.database)
    if found.faults:
        books = (False, "The books do not balance: `homegame audit` lists the faults, and a backup may be sound.")
    else:
        books = (True, f"The database {settings.database} is sound, and its books balance.")
    return [books, *map(_set_aside, found.unreadable)]


def _set_aside(item: Item) -> Finding:
    if item.acknowledged:
        return True, f"Set aside in {item}."
    return False, f"Set aside in {item}: restore a backup, or go on without it with `homegame audit --acknowledge`."


async def _discord(settings: Settings) -> list[Finding]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        with plain_login_errors():
            await client.login(settings.token)
            application = client.application_id or 0
            synced = await client.http.get_global_commands(application)
            servers = [guild async for guild in _servers(client)]
    invite = permissions.invite_link(application)
    findings = [(True, f"Discord accepts the token, for {client.user}."), _commands(synced)]
    if client.application and client.application.interactions_endpoint_url:
        findings.append((False, ENDPOINT_ADVICE))
    for server in servers:
        missing = permissions.missing(discord.Permissions(int(server["permissions"])), permissions.ALL)
        name = repr(server["name"])
        mend = f"In {name} the bot lacks {missing}: allow that for its role, or invite it again with {invite}"
        findings.append((not missing, mend if missing else f"In {name} the bot has its permissions."))
    return findings if servers else [*findings, (False, f"The bot is in no server: invite it with {invite}")]


async def _servers(client: discord.Client) -> AsyncIterator[Any]:
    """As Discord sends them, since discord.py's Guild drops the permissions."""
    page: Any = await client.http.get_guilds(200)
    while page:
        for server in page:
            yield server
        page = await client.http.get_guilds(200, after=page[-1]["id"]) if len(page) == 200 else None


def _commands(synced: Any) -> Finding:
    theirs = set()
    for command in synced:
        subcommands = [option["name"] for option in command.get("options") or () if option["type"] == SUBCOMMAND]
        theirs |= {f"{command['name']} {name}" for name in subcommands} or {command["name"]}
    ours = {
        leaf.qualified_name
        for cog in COGS
        for command in cog.__cog_app_commands__
        for leaf in getattr(command, "commands", [command])
    }
    if stale := sorted(ours ^ theirs):
        return (
            False,
            f"Discord's commands differ from the bot's (/{stale[0]}, for one): start the bot, which sends them.",
        )
    return True, f"Discord has all {len(ours)} commands."
