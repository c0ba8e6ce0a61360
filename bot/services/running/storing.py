"""What is on the disk of one game: how a step is added to it, and how a step that fails goes back to it."""

import logging
from random import Random
from typing import NamedTuple

from bot.engine.chips import chips
from bot.game.evening import Game, tables_of
from bot.game.played import PlayedHand
from bot.game.step import Funds, Step
from bot.game.table import dealing
from bot.game.table.cash import CashedOut
from bot.game.table.dealing import HandDealt, HandPlayed
from bot.game.table.requests import CardsShown
from bot.game.table.state import Table
from bot.game.tournament import lobby
from bot.game.tournament.endings import Ended
from bot.game.tournament.news import News
from bot.game.tournament.state import Tournament
from bot.services.accounts import wealth
from bot.services.common.servers import ServerSettings
from bot.services.records import scoring
from bot.storage import documents, games, hands, ledger, news, past_terms
from bot.storage.database import Transaction
from bot.storage.games import TABLE_FORM, TOURNAMENT_FORM

log = logging.getLogger(__name__)


class StoredTable(NamedTuple):
    document: str
    channel: int | None  # None once closed, which frees the channel.
    last: PlayedHand | None

    @classmethod
    def of(cls, table: Table) -> "StoredTable":
        return cls(TABLE_FORM.write(table), None if table.closed else table.channel, table.last)


class Change(NamedTuple):
    tournament: str | None
    tables: dict[int, StoredTable]
    news: dict[int, News]  # By number.
    next_lobby: Tournament | None = None


class Stored:
    """No rule says what it changed: whatever differs from its document is written."""

    def __init__(self, game: Game | None) -> None:
        """None is for a game that is about to open."""
        self._tournament = TOURNAMENT_FORM.write(game) if isinstance(game, Tournament) else None
        self._tables = {table.id: StoredTable.of(table) for table in tables_of(game)} if game else {}

    async def write(
        self, tx: Transaction, game: Game, step: Step, only: Table | None, settings: ServerSettings
    ) -> Change:
        """With `only`, nothing but that table has changed."""
        tournament = game if isinstance(game, Tournament) else None
        now = {table.id: StoredTable.of(table) for table in ([only] if only else tables_of(game))}
        changed = {table: stored for table, stored in now.items() if stored != self._tables.get(table)}
        for table, stored in changed.items():
            if table not in self._tables:
                await documents.add_table(tx, table, game.guild, tournament.id if tournament else None)
            if table in self._tables and stored.channel == self._tables[table].channel:
                await documents.save_move(tx, table, stored.document, step.now)
            else:
                await documents.save_table(tx, table, stored.channel, stored.document, step.now)
        if isinstance(game, Table) and game.closed and changed:
            await past_terms.add_table(tx, game)
        if step.transfers:
            await ledger.post(tx, game.guild, step.now, step.transfers)
        await _write_hands(tx, game.guild, step)
        if not tournament or (only and not step.events):
            return Change(None, changed, {})
        document = TOURNAMENT_FORM.write(tournament)
        if document != self._tournament:
            await _write_tournament(tx, tournament, document)
        told = {await news.add(tx, game.id, each): each for each in step.events if isinstance(each, News)}
        next_lobby = await _write_end(tx, tournament, step, settings) if Ended() in step.events else None
        return Change(document, changed, told, next_lobby)

    def commit(self, change: Change) -> None:
        self._tournament = change.tournament or self._tournament
        self._tables |= change.tables

    def forget(self, table: int) -> None:
        del self._tables[table]

    def restore(self, game: Game, rng: Random, after_a_fault: bool) -> Game:
        """A refusal spoils nothing that its document does not show, so an unchanged table is kept."""
        tables = []
        for table in tables_of(game):
            if stored := self._tables.get(table.id):
                if after_a_fault or StoredTable.of(table) != stored:
                    table = dealing.take_up(TABLE_FORM.read(stored.document), stored.last, rng)
                tables.append(table)
        if self._tournament is None:
            return tables[0] if tables else game
        tournament = TOURNAMENT_FORM.read(self._tournament)
        tournament.all_tables = tables
        return tournament


async def look_up(tx: Transaction, game: Game, step: Step, buys: bool) -> None:
    """What the rules need to know of the rest of the database. The transaction keeps it true meanwhile."""
    buyers = [seat.player for seat in game.seats if seat.adding] if isinstance(game, Table) else []
    if not game.id or (isinstance(game, Tournament) and game.status == "lobby"):
        step.channel_has_table = await documents.occupies(tx, "tables", game.channel or 0)
        step.channel_has_tournament = await documents.occupies(tx, "tournaments", game.channel or 0)
    for player in [step.asker.player] if buys else buyers:
        if cashed_out := await games.last_cash_out(tx, game.channel or 0, player):
            step.funds[player] = Funds(*await wealth.of_player(tx, game.guild, player), *cashed_out)
        else:
            step.funds[player] = Funds(*await ledger.wealth(tx, game.guild, player))


async def _write_hands(tx: Transaction, guild: int, step: Step) -> None:
    for event in step.events:
        match event:
            case HandDealt(number):
                await games.note_hand_dealt(tx, guild, number)
            case HandPlayed(table, hand):
                log.info("table %d hand %d: finished, with a pot of %s", table, hand.number, chips(hand.record.pot))
                await hands.add(tx, guild, hand)
                await scoring.count_pots(tx, hand)
                if hand.counts:
                    await scoring.count_hand(tx, guild, hand)
            case CardsShown(hand, index):
                await hands.replace(tx, guild, hand)
                if not hand.record.holdings[index].folded:  # The board may have made it what it never was.
                    await scoring.count_shown_hand(tx, hand, index)
            case CashedOut():
                await games.note_cash_out(tx, event, step.now)


async def _write_tournament(tx: Transaction, tournament: Tournament, document: str) -> None:
    channel = None if tournament.over else tournament.channel
    await documents.save_tournament(tx, tournament.id, tournament.guild, channel, document)


async def _write_end(
    tx: Transaction, tournament: Tournament, step: Step, settings: ServerSettings
) -> Tournament | None:
    """The next lobby is made with the end of this one, so that a crash can neither lose it nor make it twice."""
    log.info("%s is %s", tournament, tournament.status)
    if tournament.status == "finished" and not tournament.terms.is_practice:
        await scoring.count_tournament(tx, tournament, settings, step.now)
    if not tournament.terms.is_practice:
        await past_terms.add_tournament(tx, tournament)
    if following := lobby.following(tournament, step):
        await _write_tournament(tx, following, TOURNAMENT_FORM.write(following))
    return following
