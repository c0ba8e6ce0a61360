"""What a set-up card begins from: the last game of its kind in the channel, or else the server's defaults."""

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.tournament.terms import Terms
from bot.services.common.context import Context
from bot.services.options import table, tournament
from bot.services.options.draft import Draft, Kind
from bot.storage import past_terms

FIRST_PRACTICE = {"computers": 3, "clock": 5 * MINUTE}  # A newcomer has a lot to read.
_FOR_ONE_NIGHT = ("start", "repeat", "name", "seeded", "notify")


async def first_draft(context: Context, guild: int, channel: int, kind: Kind) -> Draft:
    db, settings = context.db.reader, context.servers[guild]
    if kind == "tournament":
        terms = await past_terms.tournament(db, channel)
        return _like_tournament(terms).trimmed(settings) if terms else Draft(kind)
    if past := await past_terms.table(db, channel, kind):
        return _like_table(past, kind).trimmed(settings)
    return Draft(kind, FIRST_PRACTICE if kind == "practice" else {})


async def draft_again(context: Context, guild: int, channel: int, number: int) -> Draft:
    """With the terms of that cash table."""
    if past := await past_terms.table(context.db.reader, channel, "cash", number):
        return _like_table(past, "cash").trimmed(context.servers[guild])
    raise Refusal("I no longer have that night's terms. `/help` sets up a new game.")


def _like_table(past: past_terms.PastTable, kind: Kind) -> Draft:
    return Draft(kind, table.options_of(past.terms) | {"computers": past.computers})


def _like_tournament(terms: Terms) -> Draft:
    return Draft("tournament", tournament.options_of(terms)).without(*_FOR_ONE_NIGHT)
