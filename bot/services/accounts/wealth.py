"""What players are worth. The ledger keeps a buy-in in its payer's name to the end, even once it has been lost."""

from collections import Counter

from bot.game.tournament import pool
from bot.game.tournament.state import Tournament
from bot.storage import documents, ledger
from bot.storage.database import Reader
from bot.storage.games import TOURNAMENT_FORM
from bot.storage.ledger import Wealth


async def of_player(db: Reader, guild: int, player: int) -> tuple[int, int]:
    """The bankroll, and the chips that are still in play."""
    spent = await _spent(db, guild)
    held, in_play = await ledger.wealth(db, guild, player)
    return held, max(in_play - spent[player], 0)  # A tournament may end between the two reads.


async def of_everyone(db: Reader, guild: int) -> list[Wealth]:
    spent = await _spent(db, guild)
    return [
        each._replace(in_play=max(each.in_play - spent[each.player], 0)) if each.player in spent else each
        for each in await ledger.everyones_wealth(db, guild)
    ]


async def unfinished_tournaments(db: Reader, guild: int) -> list[Tournament]:
    states = [TOURNAMENT_FORM.read(each.state) for each in await documents.tournaments(db) if each.guild == guild]
    return [state for state in states if not state.over]


async def _spent(db: Reader, guild: int) -> Counter[int]:
    """By player: every buy-in but the one with which they are still playing."""
    spent: Counter[int] = Counter()
    for tournament in await unfinished_tournaments(db, guild):
        spent.update({player: pool.lost(tournament, entrant) for player, entrant in tournament.entrants.items()})
    return spent
