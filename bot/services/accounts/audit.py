"""Checks the books against themselves, the tables, the tournaments and the standings."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.engine.chips import chips
from bot.game.accounts import Account
from bot.game.tournament import pool
from bot.services.accounts import unreadable
from bot.storage import documents, ledger, schema, totals
from bot.storage.database import Reader, snapshot
from bot.storage.forms import Unreadable
from bot.storage.games import TABLE_FORM, TOURNAMENT_FORM
from bot.storage.set_aside import Item


@dataclass(frozen=True)
class Audit:
    faults: list[str]
    players: list[tuple[int, int, int, int]]  # Guild, user, bankroll and chips in play.
    unreadable: list[Item] = field(default_factory=list)  # No fault, since the books balance without it.


async def full_audit(path: Path) -> Audit:
    """Every page of the file, the books, and every hand. It blocks, so it is for the command line."""
    with schema.checked(path) as sound:
        return replace(await audit(sound), unreadable=await unreadable.listing(sound))


async def audit(path: Path) -> Audit:
    """The books alone."""
    async with snapshot(path) as db:
        balances = await ledger.balances(db)
        faults = _compare(balances, await ledger.recount(db), "its transfers add up to")
        faults += [
            f"{_name(key)} is overdrawn" for key, amount in balances.items() if amount < 0 and key[1].kind != "house"
        ]
        in_play = {key: amount for key, amount in balances.items() if key[1].kind in ("seat", "pool")}
        faults += _compare(in_play, await _in_games(db, faults), "its table or tournament has")
        won: Counter[int] = Counter()
        for (_, account), amount in (await ledger.recount(db, "hand")).items():
            won[account.player] += amount
        standings = Counter(await totals.lifetime_nets(db))
        faults += [
            f"player {player} has won {chips(won[player])}, but the standings say {chips(standings[player])}"
            for player in sorted({*won, *standings})
            if won[player] != standings[player]
        ]
        everybody = await ledger.everyones_wealth(db)
        return Audit(faults, [(each.guild, each.user, each.held, each.in_play) for each in everybody])


async def _in_games(db: Reader, faults: list[str]) -> dict[tuple[int, Account], int]:
    held = {}
    for stored in await documents.tables(db):
        try:
            table = TABLE_FORM.read(stored.state)
        except Unreadable:
            faults.append(f"table {stored.id} cannot be read")
            continue
        for seat in table.seats if table.policy.uses_bankrolls else ():
            held[table.guild, Account("seat", seat.player, table.id)] = seat.stack + seat.reserved
    for lobby in await documents.tournaments(db):
        try:
            tournament = TOURNAMENT_FORM.read(lobby.state)
        except Unreadable:
            faults.append(f"tournament {lobby.id} cannot be read")
            continue
        for player, entrant in () if tournament.over else tournament.entrants.items():
            held[lobby.guild, Account("pool", player, lobby.id)] = pool.held(tournament, entrant)
    return held


def _compare(books: dict[tuple[int, Account], int], other: dict[tuple[int, Account], int], but: str) -> list[str]:
    return [
        f"{_name(key)} holds {chips(books.get(key, 0))}, but {but} {chips(other.get(key, 0))}"
        for key in sorted({*books, *other})
        if books.get(key, 0) != other.get(key, 0)
    ]


def _name(key: tuple[int, Account]) -> str:
    guild, (kind, player, place) = key
    name = f"server {guild}: the {kind}"
    if player:
        name += f" of player {player}"
    if place:
        name += f" at {place}"
    return name
