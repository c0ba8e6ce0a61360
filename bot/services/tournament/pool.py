"""The prize pool. Each entry stays in the player's name until the end, so a refund is exact."""

from collections.abc import Iterable
from statistics import mean

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.services.records import scoring
from bot.services.tournament.state import TournamentState
from bot.storage import ledger
from bot.storage.database import Transaction
from bot.storage.ledger import Account, Transfer, bankroll
from bot.storage.totals import Finish


def _entry(state: TournamentState, player: int) -> Account:
    return Account("pool", player, state.id)


async def buy_in(tx: Transaction, state: TournamentState, player: int, now: float) -> None:
    cost = state.terms.buy_in
    funds, _ = await ledger.wealth(tx, state.guild, player)
    if funds < cost:
        raise Refusal(f"The buy-in is {chips(cost)}, and your bankroll has only {chips(funds)}. Try `/chips topup`.")
    await ledger.post(
        tx,
        state.guild,
        now,
        [Transfer(state.next_transfer_key(), "entry", bankroll(player), _entry(state, player), cost)],
    )
    state.enter(player)


async def refund(tx: Transaction, state: TournamentState, players: Iterable[int], now: float) -> None:
    refunds = [
        Transfer(
            state.next_transfer_key(),
            "refund",
            _entry(state, player),
            bankroll(player),
            state.entries[player] * state.terms.buy_in,
        )
        for player in players
    ]
    await ledger.post(tx, state.guild, now, refunds)


def _points(state: TournamentState, player: int, place: int) -> int:
    """Equal stacks share their places' points, or a table could level its stacks, make a deal and all score a win."""
    if not state.gives_points:
        return 0
    tied = next(len(group) for group in state.outs if player in group) if player in state.agreed else 1
    return round(mean(scoring.points(each, len(state.entries)) for each in range(place, place + tied)))


async def pay_out(tx: Transaction, state: TournamentState, now: float) -> None:
    if state.terms.is_practice:
        return
    pool, field = Account("pool", place=state.id), len(state.entries)
    paid_in = {player: count * state.terms.buy_in for player, count in state.entries.items()}
    transfers = [
        Transfer(state.next_transfer_key(), "pool", _entry(state, player), pool, paid)
        for player, paid in paid_in.items()
    ]
    finishes = []
    for player, place, prize in state.places:
        transfers.append(Transfer(f"prize:{state.id}:{player}", "prize", pool, bankroll(player), prize))
        points, game = _points(state, player, place), state.terms.format.game
        finish = Finish(player, state.id, game, place, field, paid_in[player], prize, points, int(now))
        finishes.append(finish._replace(name=state.terms.name, counts=state.terms.counts))
    await ledger.post(tx, state.guild, now, transfers)
    await scoring.count_tournament(tx, state.guild, finishes)
