"""Saves a database in today's format, in mid-play, for every later version to open.

Run: python -m scripts.freeze_database

A format that is not yet released may be frozen again. Add a format to RELEASED when it is.
"""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from bot.engine.cards import codes
from bot.engine.games import OFFERED
from bot.game import happenings
from bot.game.durations import DAY
from bot.game.table import hosting, requests
from bot.game.table.intents import Intent
from bot.game.tournament import proposals
from bot.game.tournament.schedule import Start
from bot.services.accounts import bank, standings
from bot.services.accounts.audit import audit
from bot.services.common.servers import SETTINGS_FORM
from bot.services.lobbies import create_tournament
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.storage import schema
from bot.storage.games import TABLE_FORM, TOURNAMENT_FORM
from bot.storage.hands import HAND_FORM
from bot.storage.past_terms import PAST_TABLE_FORM, PAST_TOURNAMENT_FORM
from tests.services.club import club_in, member, table_of
from tests.services.tournament_run import run_tournament

RELEASES = Path(__file__).parents[1] / "tests" / "releases"
RELEASED = (1, 2)


async def play(club):
    context, admin = club.context, member(0, admin=True)
    await context.servers.change(admin, {"cap": 5, "channels": (1, 2, 3, 4), "timezone": "Europe/Berlin"})
    await standings.start_season(context, admin, "First")
    await bank.grant(context, admin, member(1), 250, request=1)
    await run_tournament(club, 3, restarts=0)
    for channel, game in enumerate(("holdem", "triple-draw", "horse"), start=1):
        session = await open_table(club.directory, member(0), channel, TableOptions(game=game, clock=0))
        for number in range(1, 6):
            await session.join(member(number), None)
        await session.ask(member(0), hosting.start_dealing)
        while table_of(session).hands_dealt < 2 or not session.view.actor:
            await (club.move(session) if session.view.actor else club.scheduler.advance(8))
        # Everybody calls and throws all five, which takes the draw game through a reshuffle.
        while session.view.hand.record.street < 2:
            who, held = member(session.view.actor.user - admin.user), session.cards_of(session.view.actor.id)
            await session.ask(
                who,
                requests.act,
                Intent("call") if session.view.options else Intent("draw", cards=held.record.cards(held.index)),
            )
    director = await create_tournament(
        club.directory, member(0), 4, TournamentOptions(betting="no-limit", seats=3, clock=0)
    )
    for number in range(7):
        await director.register(member(number))
    await director.ask(member(0), proposals.start)
    for number in range(7):
        await director.ask(member(number), happenings.nothing)
    while not director.view.placed or not any(each.view.actor for each in club.tables_of(director)):
        waiting = [each for each in club.tables_of(director) if each.view.actor]
        await (club.move(waiting[0], shove=0.1) if waiting else club.scheduler.advance(4))
    await director.ask(member(0), proposals.stop, "vote")
    await stop_for_a_deal(club)
    await open_a_weekly_lobby(club)


async def stop_for_a_deal(club):
    """After one hand, with one of three having accepted."""
    director = await create_tournament(club.directory, member(1), 5, TournamentOptions(clock=0))
    for number in range(3):
        await director.register(member(number))
    await director.ask(member(1), proposals.start)
    await club.scheduler.advance(8)
    await director.ask(member(1), proposals.ask_for_deal, "icm")
    while not director.view.vote:
        await club.move(*club.tables_of(director))
    await director.ask(member(2), proposals.answer, 1, accepts=True)


async def open_a_weekly_lobby(club):
    starts_at = int(club.scheduler.now()) + 6 * DAY
    options = TournamentOptions(start=Start(starts_at), name="League", repeat="weekly", notify=9)
    await (await create_tournament(club.directory, member(0), 6, options)).register(member(1))


def _deal(proposal):
    return None if proposal.motion == "stop" else list(proposal.prizes.values())


async def facts(club):
    """What the database must still say when it is opened."""
    cards = {
        f"{session.view.id} {person.name}": codes(cards.record.cards(cards.index))
        for session in club.directory.tables.values()
        for person in (session.view.hand.people if session.view.hand else ())
        if (cards := session.cards_of(person.id))
    }
    turns = {str(id): each.view.actor and each.view.actor.name for id, each in club.directory.tables.items()}
    boards = {board: await standings.standings(club.context, 1, board) for board in ("cash", "tournaments")}
    totals = {board: {row.person.name: row.total for row in table.rows} for board, table in boards.items()}
    votes = {
        f"vote in {view.id}": [[each.name for each in view.vote.awaited], _deal(view.proposal)]
        for view in (director.view for director in club.directory.tournaments.values())
        if view.vote
    }
    chips = list(map(list, (await audit(club.path)).players))
    return {"cards": cards, "turns": turns, "chips": chips, **totals, **votes}


def stored_shape():
    """The names and values that the stored JSON can hold. If they change, so must the format."""
    shape = {"games": list(OFFERED), "tables": sha256("".join(schema.migrations()).encode()).hexdigest()}
    for form in (TABLE_FORM, TOURNAMENT_FORM, SETTINGS_FORM, HAND_FORM, PAST_TABLE_FORM, PAST_TOURNAMENT_FORM):
        whole = form.schema()
        for name, part in {form.kind: whole, **whole.pop("$defs")}.items():
            fields = list(part.get("properties", range(len(part.get("prefixItems", ())))))
            choices = re.findall(r'"enum": \[(.*?)\]', json.dumps(part))
            shape[name] = " ".join(map(str, fields + sorted(set(choices)))).replace('"', "")
    return shape


async def main():
    version = len(schema.migrations())
    if version in RELEASED:
        sys.exit(f"Format {version} is released. To change what is stored, first add a file to bot/storage/migrations.")
    (RELEASES / f"v{version}-shape.json").write_text(json.dumps(stored_shape(), indent=0) + "\n")
    with tempfile.TemporaryDirectory() as folder:
        async with club_in(Path(folder)) as club:
            await play(club)
            with (
                (RELEASES / f"v{version}.sql").open("w", encoding="utf-8") as file,
                closing(sqlite3.connect(club.path)) as db,
            ):
                file.write("\n".join([*db.iterdump(), f"PRAGMA user_version = {version};\n"]))
            (RELEASES / f"v{version}.json").write_text(json.dumps(await facts(club)) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
