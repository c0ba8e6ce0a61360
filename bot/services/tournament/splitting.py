"""A deal: those still in agree to split the prizes that are left. Its vote is held between hands, and play waits."""

from bot.engine import deals
from bot.engine.refusal import Refusal
from bot.services.common.scheduler import MINUTE
from bot.services.common.vote import VOTE_SECONDS, Vote
from bot.services.tournament.pauses import in_minutes
from bot.services.tournament.state import Deal, TournamentState
from bot.services.tournament.tournament import Tournament
from bot.storage.database import Transaction

MOST_IN_A_DEAL = 9
BETWEEN_ASKINGS = 10 * MINUTE  # Of play, and for each player, so that nobody can use up another's turn to ask.


def ask(tournament: Tournament, player: int | None, split: deals.Split) -> None:
    state = tournament.state
    if state.terms.is_practice:
        raise Refusal("Practice has no prizes to split. The host can end it with `/tournament cancel`.")
    if state.status != "running":
        raise Refusal("The tournament has not begun.")
    if player is None or player not in state.still_in:
        raise Refusal("Only those who are still in can ask for a deal.")
    if state.takes_rebuys:
        raise Refusal(f"A deal must wait until rebuys close, when level {state.terms.rebuy_levels} ends.")
    if (left := len(state.still_in)) > MOST_IN_A_DEAL:
        raise Refusal(f"A deal takes {MOST_IN_A_DEAL} players or fewer, and {left} are left.")
    tournament.check_no_vote()
    if (wait := state.no_deal_until.get(player, 0) - state.played) > 0:
        raise Refusal(f"Your last deal fell through, so you can ask again after {in_minutes(wait)} of play.")
    state.set_deal(Deal(player, split))
    if not _stacks_are_settled(tournament):
        tournament.tell("deal asked", by=player)


def mind_the_deal(tournament: Tournament) -> None:
    state, deal, vote = tournament.state, tournament.state.deal, tournament.state.vote
    if not deal:
        return
    if vote and tournament.now >= vote.deadline:
        drop(tournament)
        tournament.tell("vote expired")
    elif _has_lapsed(state, deal):
        drop(tournament)
        tournament.tell("deal lapsed")
    elif not vote and _stacks_are_settled(tournament):
        _put_to_the_vote(tournament, deal)


def _has_lapsed(state: TournamentState, deal: Deal) -> bool:
    if state.vote:
        return list(state.vote.voters) != state.still_in
    return deal.proposer not in state.still_in or len(state.still_in) > MOST_IN_A_DEAL


def drop(tournament: Tournament) -> None:
    tournament.state.drop_deal(no_more_until=tournament.state.played + BETWEEN_ASKINGS)


async def carry_out(tournament: Tournament, tx: Transaction, deal: Deal) -> None:
    tournament.state.settle_by_stacks(_stacks(tournament), deal.prizes)
    tournament.tell("deal agreed")
    await tournament.finish(tx)


def _stacks_are_settled(tournament: Tournament) -> bool:
    return not tournament.any_hand_under_way and not tournament.state.round


def _stacks(tournament: Tournament) -> dict[int, int]:
    """The largest first."""
    return {seat.player: seat.stack for seat in sorted(tournament.alive, key=lambda seat: -seat.stack)}


def _put_to_the_vote(tournament: Tournament, deal: Deal) -> None:
    """Whoever asked must accept too, since they had not seen the amounts."""
    state, stacks = tournament.state, _stacks(tournament)
    amounts = deals.SPLITS[deal.split](list(stacks.values()), state.prizes)
    state.set_deal(Deal(deal.proposer, deal.split, dict(zip(stacks, amounts, strict=True))))
    deadline = tournament.now + VOTE_SECONDS
    state.open_vote(Vote(state.votes + 1, deal.proposer, tuple(state.still_in), deadline), [])
    tournament.call_to_vote()
