"""The one account of the pool: what it holds, what it owes, and every chip that goes in or out."""

from collections import defaultdict
from collections.abc import Iterable

from bot.engine import deals, payouts
from bot.engine.chips import chips
from bot.engine.payouts import Place
from bot.engine.refusal import Refusal
from bot.game.accounts import Account, Reason, Transfer, bankroll
from bot.game.step import Step
from bot.game.tournament.state import Entrant, Tournament


def held(tournament: Tournament, entrant: Entrant) -> int:
    """In their name, in the ledger."""
    return entrant.paid


def total(tournament: Tournament) -> int:
    return sum(entrant.paid for entrant in tournament.entrants.values())


def prizes(tournament: Tournament) -> list[int]:
    """If nobody else enters."""
    return payouts.prizes(total(tournament), max(len(tournament.entrants), 2), tournament.terms.shares)


def places(tournament: Tournament) -> list[Place]:
    """Of those who are placed, the best first."""
    groups = defaultdict(list)
    for player, entrant in tournament.entrants.items():
        if entrant.exit is not None:
            groups[entrant.exit].append(player)
    earned = payouts.places([groups[each] for each in sorted(groups)], len(tournament.entrants), prizes(tournament))
    agreed = {player: entrant.agreed for player, entrant in tournament.entrants.items() if entrant.agreed is not None}
    return [Place(player, place, agreed.get(player, prize)) for player, place, prize in earned]


def stacks(tournament: Tournament) -> dict[int, int]:
    """Of those still in, the largest first. Any whose table could not be read share the chips that are missing."""
    known = {seat.player: seat.stack for seat in tournament.seats if seat.player in tournament.still_in}
    unseated = [player for player in tournament.still_in if player not in known]
    missing = tournament.chips - sum(known.values())
    found = known | {player: max(missing // len(unseated), 1) for player in unseated}
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def split(tournament: Tournament, how: deals.Split) -> dict[int, int]:
    """What those still in would get, if it ended now."""
    left = stacks(tournament)
    return dict(zip(left, deals.SPLITS[how](list(left.values()), prizes(tournament)) if left else [], strict=True))


def lost(tournament: Tournament, entrant: Entrant) -> int:
    """What they have paid, but for the entry with which they are still playing."""
    return (entrant.entries - entrant.is_in) * tournament.terms.buy_in


def pay_in(tournament: Tournament, step: Step, player: int) -> None:
    cost, funds = tournament.terms.buy_in, step.funds[player].bankroll
    if funds < cost:
        raise Refusal(f"The buy-in is {chips(cost)}, and your bankroll has only {chips(funds)}. Try `/chips topup`.")
    entrant = tournament.entrants.setdefault(player, Entrant())
    entrant.entries, entrant.paid = entrant.entries + 1, entrant.paid + cost
    _transfer(tournament, step, "entry", bankroll(player), in_name_of(tournament, player), cost)


def refund(tournament: Tournament, step: Step, players: Iterable[int]) -> None:
    for player in players:
        paid = tournament.entrants[player].paid
        _transfer(tournament, step, "refund", in_name_of(tournament, player), bankroll(player), paid)


def pay_out(tournament: Tournament, step: Step) -> None:
    pool = Account("pool", place=tournament.id)
    for player, entrant in tournament.entrants.items():
        _transfer(tournament, step, "pool", in_name_of(tournament, player), pool, entrant.paid)
    for player, _, prize in places(tournament):
        step.transfers.append(Transfer(f"prize:{tournament.id}:{player}", "prize", pool, bankroll(player), prize))


def in_name_of(tournament: Tournament, player: int) -> Account:
    return Account("pool", player, tournament.id)


def _transfer(tournament: Tournament, step: Step, reason: Reason, source: Account, to: Account, amount: int) -> None:
    tournament.transfers += 1
    step.transfers.append(Transfer(f"tournament:{tournament.id}:{tournament.transfers}", reason, source, to, amount))
