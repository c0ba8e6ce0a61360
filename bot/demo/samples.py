"""Sample evenings, played through the real services before the demo opens, to fill its records."""

import random
import time
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from bot.demo.jumping import JumpingScheduler
from bot.engine.cards import RANKS, rank_of
from bot.engine.chips import CHIP
from bot.engine.games import Betting
from bot.engine.ranking import category, high
from bot.engine.record import Record
from bot.engine.rules import Stakes
from bot.engine.sizing import pot_sized
from bot.game.durations import DAY
from bot.game.table import cash, hosting, requests
from bot.game.table.intents import Intent
from bot.game.table.waits import Pauses
from bot.game.tournament import proposals
from bot.services.accounts.standings import start_season
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.lobbies import create_tournament
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.services.running.directory import Directory
from bot.services.running.handles import Director, Session
from bot.services.views.table import PrivateView, TableView
from bot.services.views.tournament import NewsView
from bot.storage import schema
from bot.storage.database import Database
from bot.strategy.sound.habits import cards_to_throw

SEASON = "Sample evenings"
NOTICE = (
    "The earlier results here are samples: a script played a few evenings, so that "
    "`/standings`, `/stats` and `/hand` have something to show."
)

_SEED = 1
_CHANNEL = 1
_PAUSE = 8
_HANDS_A_NIGHT = 8
# By how many days ago. The games are all played for high, which is all that `_strength` knows.
_CASH_NIGHTS: dict[int, tuple[str, Betting]] = {
    23: ("holdem", "no-limit"),
    16: ("draw", "limit"),
    9: ("stud", "limit"),
    2: ("holdem", "no-limit"),
}
_TOURNAMENT_DAYS_AGO = 1
_TOURNAMENT = TournamentOptions(
    game="holdem",
    betting="no-limit",
    stack=1_500 * CHIP,
    levels=(Stakes(50 * CHIP, 100 * CHIP),),
    level_length=(3, True),
)
_TEN = RANKS.index("T")


async def play_samples(database: Path, guild: int, people: Sequence[tuple[int, str]]) -> None:
    """`people` are Discord ids and names. It takes four for the tournament to earn points."""
    now = time.time()
    members = [Member(guild, user, name) for user, name in people]
    scheduler = JumpingScheduler(now - max(_CASH_NIGHTS) * DAY)
    schema.prepare(database)
    db = await Database.open(database, durable=False)
    try:
        context = Context(db, scheduler, Pauses(_PAUSE, 1), random.Random(_SEED))
        evenings = _Evenings(Directory(context, _Unwatched()), scheduler, members)
        await start_season(context, members[0]._replace(is_admin=True), SEASON)
        for days_ago, (game, betting) in _CASH_NIGHTS.items():
            await scheduler.advance(now - days_ago * DAY - scheduler.now())
            await evenings.play_cash(TableOptions(game=game, betting=betting))
        await scheduler.advance(now - _TOURNAMENT_DAYS_AGO * DAY - scheduler.now())
        await evenings.play_tournament(_TOURNAMENT)
    finally:
        await db.close()


class _Unwatched:
    """A display that counts every view as shown at once."""

    def table_changing(self, session: Session, view: TableView) -> None:
        pass

    def table_changed(self, session: Session, dealt: list[int]) -> None:
        session.shown(session.view)

    def redraw(self, session: Session) -> None:
        session.shown(session.view)

    def tournament_changed(self, director: Director, news: list[NewsView]) -> None:
        pass

    async def reachable(self, session: Session) -> bool:
        return True


class _Evenings:
    def __init__(self, directory: Directory, scheduler: JumpingScheduler, members: list[Member]) -> None:
        self._directory, self._scheduler, self._members = directory, scheduler, members

    async def play_cash(self, options: TableOptions) -> None:
        host, *guests = self._members
        session = await open_table(self._directory, host, _CHANNEL, options)
        for guest in guests:
            await session.join(guest, None)
        await session.ask(host, hosting.start_dealing)
        for _ in range(_HANDS_A_NIGHT - 1):
            await self._play_hand(session)
            for member in self._members:
                if (seat := session.view.seat_of(member.user)) and not seat.stack:
                    await session.buy(member, cash.rebuy, session.view.edits)
            await self._scheduler.advance(_PAUSE)
        await session.ask(host, hosting.close)
        await self._play_hand(session)
        await session.end_shown()

    async def play_tournament(self, options: TournamentOptions) -> None:
        host = self._members[0]
        director = await create_tournament(self._directory, host, _CHANNEL, options)
        for member in self._members:
            await director.register(member)
        await director.ask(host, proposals.start)
        session = self._directory.channels[_CHANNEL]
        while not director.view.over:
            await self._scheduler.advance(_PAUSE)
            await self._play_hand(session)
        await session.end_shown()
        await director.end_shown()

    async def _play_hand(self, session: Session) -> None:
        while session.view.status == "playing":
            actor = session.view.actor
            if actor and (cards := session.cards_of(actor.id)):
                member = next(each for each in self._members if each.user == actor.user)
                await session.ask(member, requests.act, _choose(cards, self._directory.context.rng))
            else:
                await self._scheduler.advance(1)


def _choose(cards: PrivateView, rng: random.Random) -> Intent:
    """By rule of thumb, since the computer players think for too long to play whole evenings as the demo opens."""
    record, index, options = cards.record, cards.index, cards.table.options
    if options is None:
        return Intent("draw", cards=tuple(cards_to_throw(record.game, record.cards(index))))
    raises = sum(count for (street, _), count in record.digest.raises.items() if street == record.street)
    nerve = _strength(record, index) + rng.random() - raises / 2
    if options.raise_to and nerve > 1.3:
        least, most = options.raise_to
        return Intent("raise", min(max(pot_sized(record, index, options, Fraction(1, 2)), least), most))
    return Intent("fold" if options.may_fold and nerve < 0.6 else "call")


def _strength(record: Record, index: int) -> float:
    """1 for each step from no pair upward that the board does not give everybody. High cards count at first."""
    own = record.cards(index)
    made = category(high([*own, *record.board])) - category(high(record.board))
    high_cards = 0 if record.street else sum(rank_of(card) >= _TEN for card in own) / len(own)
    return max(made, high_cards)
