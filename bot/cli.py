"""The command line."""

import argparse
import asyncio
import io
import json
import logging
import os
import sys
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from bot.engine.games import OFFERED, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.history.files import plain, replay_paths
from bot.services.accounts import unreadable
from bot.services.accounts.audit import Audit, full_audit
from bot.settings import Settings
from bot.storage import backups
from bot.storage.database import StorageError
from bot.storage.integrity import Damaged


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Suits, in a Windows pipe too.
    os.umask(0o077)  # The database and its backups hold hidden cards.
    try:
        return int(options.run(options) or 0)
    except StorageError as error:
        print(f"The database cannot be used ({error.cause}): `homegame doctor` may say why.", file=sys.stderr)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Whoever was reading has had enough.
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="homegame",
        description="Deals a home poker game in Discord. With no command, it runs the bot.",
        epilog=f"Settings come from the environment or .env: {', '.join(map(str.upper, Settings.model_fields))}.",
    )
    parser.add_argument("--version", action="version", version=version("homegame"))
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], int | None], name: str, does: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does)
        added.set_defaults(run=run)
        return added

    demo = command(_demo, "demo", "play the real bot in a local page, with no Discord account")
    demo.add_argument("--game", choices=OFFERED, help="go straight to a practice table of this game")
    demo.add_argument("--betting", choices=get_args(Betting), help="usually the game's own")
    demo.add_argument("--port", type=_port, default=0, help="of the page; usually any that is free")
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")
    audit = command(_audit, "audit", "check the database and its books; exit 1 if they are wrong")
    audit.add_argument("--json", action="store_true")
    audit.add_argument("--acknowledge", action="store_true", help="mark what was set aside as seen, for doctor")
    replay = command(_replay, "replay", "play PHH hand histories through the engine")
    replay.add_argument("--json", action="store_true", help="print a line of JSON for each hand")
    replay.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a .phh or .phhs file, or a folder")
    command(_doctor, "doctor", "check the set-up, and say how to mend it")
    command(_backup, "backup", "copy the database, safely even while the bot runs")
    return parser


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _start_logging(level: str) -> None:
    """The level is for our loggers only: at DEBUG, discord.py and aiosqlite print cards and the token."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(level)


# discord.py takes a moment to import, so only the commands that need it do.


def _serve(options: argparse.Namespace) -> None:
    from bot.serving import serve

    settings = Settings.read()
    _start_logging(settings.log_level)
    asyncio.run(serve(settings))


def _demo(options: argparse.Namespace) -> None:
    try:
        from bot.demo.run import demo
    except ModuleNotFoundError:
        raise Refusal('The demo needs an extra: run `make demo`, or `pip install ".[demo]"` in the checkout.') from None

    game = options.game or (options.betting and "holdem")
    if game:
        Format(game, options.betting)  # Refuses a game that is not played that way.
    _start_logging("WARNING")
    demo(Settings.read(), game, options.betting, options.port, open_browser=not options.no_browser)


def _doctor(options: argparse.Namespace) -> int:
    from bot.doctor import examine

    async def report() -> int:
        failed = False
        async for fine, finding in examine(Settings.read):
            print("ok  " if fine else "FAIL", finding, flush=True)
            if not fine:
                failed = True
        return 1 if failed else 0

    return asyncio.run(report())


def _audit(options: argparse.Namespace) -> int:
    database = Settings.read().database
    try:
        if options.acknowledge:
            asyncio.run(unreadable.acknowledge(database))
        found = asyncio.run(full_audit(database))
    except Damaged as damage:
        if not options.json:
            raise
        found = Audit(faults=[str(damage)], players=[])
    print(_audit_as_json(found) if options.json else _audit_in_words(found, database))
    return 1 if found.faults else 0


def _audit_as_json(found: Audit) -> str:
    players = [
        {"guild": guild, "user": user, "bankroll": plain(held), "in_play": plain(in_play)}
        for guild, user, held, in_play in found.players
    ]
    report: dict[str, object] = {"ok": not found.faults, "players": players}
    if found.faults:
        report["faults"] = found.faults
    if found.unreadable:
        report["unreadable"] = [item._asdict() for item in found.unreadable]
    return json.dumps(report)


def _audit_in_words(found: Audit, database: Path) -> str:
    verdict = "are wrong:" if found.faults else f"balance, for {len(found.players)} players."
    lines = [f"The books in {database} {verdict}", *(f"  {fault}" for fault in found.faults)]
    if found.unreadable:
        lines.append("Set aside, and kept in the database:")
        lines += [f"  {item}, acknowledged" if item.acknowledged else f"  {item}" for item in found.unreadable]
    return "\n".join(lines)


def _replay(options: argparse.Namespace) -> int:
    failed = False
    for verdict in replay_paths(options.paths):
        print(verdict.as_json() if options.json else verdict.in_words())
        failed |= verdict.status in ("refused", "mismatch")
    return failed


def _backup(options: argparse.Namespace) -> None:
    database = Settings.read().database
    label = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    print(f"Backed up to {backups.back_up(database, label)}")
