"""A vote of everybody still in, on cancelling or on a deal.

Play goes on during one on cancelling, so that asking holds nobody up.
"""

from bot.engine.refusal import Refusal
from bot.services.common.scheduler import MINUTE
from bot.services.common.vote import VOTE_IS_OVER, VOTE_SECONDS, Vote
from bot.services.tournament import splitting
from bot.services.tournament.tournament import Tournament
from bot.storage.database import Transaction

BETWEEN_VOTES = 10 * MINUTE


def check_may_propose(tournament: Tournament) -> None:
    tournament.check_no_vote()
    if tournament.context.scheduler.now() < tournament.state.no_vote_until:
        raise Refusal("A vote failed less than ten minutes ago, so it is too soon to ask again.")


async def propose(tournament: Tournament, tx: Transaction, proposer: int) -> None:
    state = tournament.state
    vote = Vote(state.votes + 1, proposer, tuple(state.still_in), tournament.now + VOTE_SECONDS)
    state.open_vote(vote, tournament.all_in)
    await _accept(tournament, tx, vote, proposer)
    tournament.call_to_vote()


async def answer(tournament: Tournament, tx: Transaction, number: int, player: int | None, accepts: bool) -> None:
    """Whoever has accepted may still decline."""
    vote = tournament.state.vote
    if not vote or vote.number != number or tournament.now >= vote.deadline:
        raise Refusal(VOTE_IS_OVER)
    player = vote.check_voter(player)
    if accepts:
        await _accept(tournament, tx, vote, player)
        return
    if tournament.state.deal:
        splitting.drop(tournament)
    else:
        tournament.state.close_vote(no_more_until=tournament.now + BETWEEN_VOTES)
    tournament.tell("vote declined", by=player)


async def _accept(tournament: Tournament, tx: Transaction, vote: Vote, player: int) -> None:
    tournament.state.update_vote(vote := vote.accepted_by(player))
    if vote.awaited:
        return
    if deal := tournament.state.deal:
        await splitting.carry_out(tournament, tx, deal)
    else:
        tournament.state.close_vote()
        await tournament.call_off(tx, by=vote.proposer)


def mind_the_vote(tournament: Tournament) -> None:
    """It lapses when fortunes turn, or the last voter could wait to see an all-in and accept only on losing it."""
    state, vote = tournament.state, tournament.state.vote
    if not vote or state.deal:
        return
    if tournament.now >= vote.deadline:
        state.close_vote(no_more_until=tournament.now + BETWEEN_VOTES)
        tournament.tell("vote expired")
    elif list(vote.voters) != state.still_in or state.all_in_at_vote != tournament.all_in:
        state.close_vote()
        tournament.tell("vote lapsed")
