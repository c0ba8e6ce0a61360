"""The one account of the pool: what it holds, what it owes, and every chip that goes in or out."""

from collections import defaultdict
from collections.abc import Iterable

from bot.engine import deals, payouts
from bot.engine.chips import CHIP, chips, share_out
from bot.engine.payouts import Place
from bot.engine.refusal import Refusal
from bot.game.accounts import Account, Reason, Transfer, bankroll
from bot.game.step import Step
from bot.game.tournament.state import Entrant, Tournament

_MAKE_BELIEVE_POOL = 10_000 * CHIP


def held(tournament: Tournament, entrant: Entrant) -> int:
    """What stays in their name in the ledger until the end, so that a refund is exact."""
    return entrant.paid - tournament.terms.bounty * sum(map(bool, entrant.knocked_out_by))


def total(tournament: Tournament) -> int:
    """For prizes."""
    return sum(held(tournament, each) - own_bounty(tournament, each) for each in tournament.entrants.values())


def own_bounty(tournament: Tournament, entrant: Entrant) -> int:
    """What is still on their head, which they keep if they last to the end. A leaver's goes to the pool."""
    has_left = entrant.departure and not entrant.is_in
    return tournament.terms.bounty if entrant.entries > len(entrant.knocked_out_by) and not has_left else 0


def bounties_won(tournament: Tournament, entrant: Entrant) -> int:
    """Of a player who is placed, counting their own if they kept it."""
    return entrant.bounties + own_bounty(tournament, entrant)


def who_beat_whom(tournament: Tournament) -> dict[tuple[int, int], float]:
    """By the player and whoever knocked them out, in whole and shared knockouts."""
    times: dict[tuple[int, int], float] = defaultdict(float)
    for player, entrant in tournament.entrants.items():
        for by in entrant.knocked_out_by:
            for winner in by:
                times[player, winner] += 1 / len(by)
    return times


def knockouts(tournament: Tournament) -> dict[int, float]:
    """By whoever made them."""
    made: dict[int, float] = defaultdict(float)
    for (_, winner), times in who_beat_whom(tournament).items():
        made[winner] += times
    return made


def prizes(tournament: Tournament) -> list[int]:
    """If nobody else enters."""
    return payouts.prizes(total(tournament), max(len(tournament.entrants), 2), tournament.terms.shares)


def prizes_left(tournament: Tournament) -> tuple[int, ...]:
    """In proportion, so that practice has them too. None if there are bounties, without which they would mislead."""
    paid = payouts.prizes(_MAKE_BELIEVE_POOL, len(tournament.entrants), tournament.terms.shares)
    return () if tournament.terms.bounty else tuple(paid[: len(tournament.seats)])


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
    """What is held in their name, but for what they are still playing with."""
    return held(tournament, entrant) - (tournament.terms.buy_in * (1 + entrant.added_on) if entrant.is_in else 0)


def pay_in(tournament: Tournament, step: Step, player: int) -> Entrant:
    """For an entry, a rebuy or the add-on."""
    cost, funds = tournament.terms.buy_in, step.funds[player].bankroll
    if funds < cost:
        raise Refusal(
            "The buy-in is {cost}, and your bankroll has only {funds}. Try `/chips topup`.",
            cost=chips(cost),
            funds=chips(funds),
        )
    entrant = tournament.entrants.setdefault(player, Entrant())
    entrant.paid += cost
    _transfer(tournament, step, "entry", bankroll(player), in_name_of(tournament, player), cost)
    return entrant


def knock_out(tournament: Tournament, step: Step, player: int, by: list[int]) -> None:
    """The bounty is paid at once."""
    tournament.entrants[player].knocked_out_by.append(by)
    for winner, share in zip(by, share_out(tournament.terms.bounty, len(by), 1) if by else [], strict=True):
        tournament.entrants[winner].bounties += share
        _transfer(tournament, step, "bounty", in_name_of(tournament, player), bankroll(winner), share)


def refund(tournament: Tournament, step: Step, players: Iterable[int]) -> None:
    for player in players:
        amount = held(tournament, tournament.entrants[player])
        _transfer(tournament, step, "refund", in_name_of(tournament, player), bankroll(player), amount)


def give_back(tournament: Tournament, step: Step, player: int, amount: int) -> None:
    """Part of a buy-in that has been lowered."""
    tournament.entrants[player].paid -= amount
    _transfer(tournament, step, "refund", in_name_of(tournament, player), bankroll(player), amount)


def pay_out(tournament: Tournament, step: Step) -> None:
    pool = Account("pool", place=tournament.id)
    for player, entrant in tournament.entrants.items():
        account, kept = in_name_of(tournament, player), own_bounty(tournament, entrant)
        _transfer(tournament, step, "bounty", account, bankroll(player), kept)
        _transfer(tournament, step, "pool", account, pool, held(tournament, entrant) - kept)
    for player, _, prize in places(tournament):
        step.transfers.append(Transfer(f"prize:{tournament.id}:{player}", "prize", pool, bankroll(player), prize))


def in_name_of(tournament: Tournament, player: int) -> Account:
    return Account("pool", player, tournament.id)


def _transfer(tournament: Tournament, step: Step, reason: Reason, source: Account, to: Account, amount: int) -> None:
    tournament.transfers += 1
    step.transfers.append(Transfer(f"tournament:{tournament.id}:{tournament.transfers}", reason, source, to, amount))
