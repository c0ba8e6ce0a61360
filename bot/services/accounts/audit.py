"""Checks the books against themselves, the tables, the tournaments and the standings."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from bot.engine.chips import chips
from bot.services.table.table import read_state
from bot.services.tournament.director import STATE
from bot.storage import documents, ledger, totals
from bot.storage.database import Reader, snapshot
from bot.storage.ledger import Account


@dataclass(frozen=True)
class Audit:
    faults: list[str]
    players: list[tuple[int, int, int, int]]  # Guild, user, bankroll and chips in play.


async def audit(path: Path) -> Audit:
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
        return Audit(faults, [row[1:] for row in await ledger.everyones_wealth(db)])


async def _in_games(db: Reader, faults: list[str]) -> dict[tuple[int, Account], int]:
    held = {}
    for stored in await documents.tables(db):
        try:
            table = read_state(stored.state)
        except ValueError:
            faults.append(f"table {stored.id} cannot be read")
            continue
        for seat in table.seats if table.kind == "cash" else ():
            held[table.guild, Account("seat", seat.player, table.id)] = seat.stack
    for lobby in await documents.tournaments(db):
        try:
            tournament = STATE.validate_json(lobby.state)
        except ValueError:
            faults.append(f"tournament {lobby.id} cannot be read")
            continue
        for player, count in () if tournament.over else tournament.entries.items():
            held[lobby.guild, Account("pool", player, lobby.id)] = count * tournament.terms.buy_in
    return held


def _compare(books: dict[tuple[int, Account], int], other: dict[tuple[int, Account], int], but: str) -> list[str]:
    return [
        f"{_name(key)} holds {chips(books.get(key, 0))}, but {but} {chips(other.get(key, 0))}"
        for key in sorted({*books, *other})
        if books.get(key, 0) != other.get(key, 0)
    ]


def _name(key: tuple[int, Account]) -> str:
    guild, (kind, player, place) = key
    return (
        f"server {guild}: the {kind}" + (f" of player {player}" if player else "") + (f" at {place}" if place else "")
    )
