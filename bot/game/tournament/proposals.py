"""Starting early, stopping, and deals. A vote is held between hands, and nothing happens before it passes."""

from typing import Literal

from bot.engine.deals import Split
from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.promise import require_unchanged
from bot.game.step import Step
from bot.game.tournament import endings, lobby
from bot.game.tournament.checks import chips_are_at_stake, require_host, require_unfinished
from bot.game.tournament.news import call, tell
from bot.game.tournament.pauses import in_minutes
from bot.game.tournament.state import Outcome, Proposal, Tournament
from bot.game.votes import VOTE_IS_OVER, Vote

VOTE_SECONDS = 2 * MINUTE
BETWEEN_VOTES = 10 * MINUTE
MOST_IN_A_DEAL = 9

Stopping = Literal["now", "between hands", "vote"]


def start(tournament: Tournament, step: Step, no_threads: str = "") -> None:
    """Before its time, or just after an edit, it takes everybody who has registered."""
    lobby.check_may_start(tournament, step, no_threads)
    host = step.asker.player
    if step.now >= max(tournament.terms.starts_at or 0, tournament.edits_seen_by) or tournament.people_in == [host]:
        lobby.begin(tournament, step, present=[host], by_organiser=step.asker.runs_games)
    else:
        _require_a_free_floor(tournament)
        tournament.proposal = Proposal(host, "start", by_organiser=step.asker.runs_games)
        _put_to_the_vote(tournament, step, tournament.proposal, accepted=[host])


def stopping(tournament: Tournament, step: Step) -> Stopping:
    """How the asker can stop it. It refuses if they cannot."""
    require_unfinished(tournament)
    at_stake = chips_are_at_stake(tournament)
    if not at_stake or step.asker.player not in tournament.still_in:
        require_host(tournament, step)
    if not at_stake:
        return "now"
    if step.asker.is_admin:
        return "between hands"
    _require_a_free_floor(tournament)
    return "vote"


def stop(tournament: Tournament, step: Step, promised: str, for_good: bool = False) -> None:
    """One that repeats is followed by its next lobby, unless it is stopped `for_good`."""
    how = stopping(tournament, step)
    require_unchanged(promised, how)
    if for_good:
        require_host(tournament, step)
    endings.close_the_proposal(tournament, "lapsed")
    proposal = Proposal(step.asker.player, "stop", for_good, is_decided=how != "vote")
    if how == "now":
        _carry_out(tournament, step, proposal)
    else:
        _propose(tournament, step, proposal)


def stop_now(tournament: Tournament, step: Step) -> None:
    """Without waiting for the hands, which are settled as they stand."""
    require_unfinished(tournament)
    step.asker.require_admin()
    proposal = tournament.proposal
    if not (proposal and proposal.is_decided):
        raise Refusal("Nobody has stopped the tournament. `/tournament cancel` does that.")
    _carry_out(tournament, step, proposal)


def ask_for_deal(tournament: Tournament, step: Step, split: Split) -> None:
    require_unfinished(tournament)
    if tournament.terms.is_practice:
        raise Refusal("Practice has no prizes to split. The host can end it with `/tournament cancel`.")
    if tournament.status != "running":
        raise Refusal("The tournament has not begun.")
    if step.asker.player not in tournament.still_in:
        raise Refusal("Only those who are still in can ask for a deal.")
    if tournament.takes_rebuys:
        raise Refusal(
            "A deal must wait until rebuys close, when level {rebuy_levels} ends.",
            rebuy_levels=tournament.terms.rebuy_levels,
        )
    if (left := len(tournament.still_in)) > MOST_IN_A_DEAL:
        raise Refusal(
            "A deal takes {most_in_a_deal} players or fewer, and {left} are left.",
            most_in_a_deal=MOST_IN_A_DEAL,
            left=left,
        )
    _require_a_free_floor(tournament)
    _propose(tournament, step, Proposal(step.asker.player, split))


def answer(tournament: Tournament, step: Step, number: int, accepts: bool) -> None:
    """Whoever has accepted may still decline."""
    require_unfinished(tournament)
    vote, player = tournament.vote, step.asker.player
    if not vote or vote.number != number or step.now >= vote.deadline:
        raise Refusal(VOTE_IS_OVER)
    vote.require_voter(player)
    if not accepts:
        _drop(tournament, step, "declined", by=player)
    elif player in vote.awaited:
        vote.accepted.append(player)


def keep_up(tournament: Tournament, step: Step) -> None:
    proposal, vote = tournament.proposal, tournament.vote
    if not proposal:
        return
    too_many_for_a_deal = proposal.motion not in ("start", "stop") and len(tournament.still_in) > MOST_IN_A_DEAL
    if too_many_for_a_deal or (vote and vote.voters != tournament.still_in):
        _drop(tournament, step, "lapsed")
    elif vote and vote.awaited and step.now >= vote.deadline:
        _drop(tournament, step, "expired")
    elif _is_between_hands(tournament):
        if proposal.is_decided or (vote and not vote.awaited):
            _carry_out(tournament, step, proposal)
        elif not vote:  # Whoever asked must accept too, since they had not seen the amounts.
            _put_to_the_vote(tournament, step, proposal, accepted=[])


def _require_a_free_floor(tournament: Tournament) -> None:
    if tournament.vote:
        raise Refusal("A vote is already under way: see `/tournament status`.")
    if tournament.proposal:
        raise Refusal("Something has been asked for already, and that comes first, between hands.")
    if tournament.vote_wait and tournament.status == "lobby":
        raise Refusal("There has just been a vote. The next can be in {wait}.", wait=in_minutes(tournament.vote_wait))
    if tournament.vote_wait:
        wait = in_minutes(tournament.vote_wait)
        raise Refusal(
            "There has just been a vote. The next can be after {wait} of play, or when somebody goes out.", wait=wait
        )


def _is_between_hands(tournament: Tournament) -> bool:
    return not tournament.any_hand_under_way and not tournament.round


def _propose(tournament: Tournament, step: Step, proposal: Proposal) -> None:
    tournament.proposal = proposal
    if not _is_between_hands(tournament):
        tell(tournament, step, "asked", by=proposal.proposer)


def _put_to_the_vote(tournament: Tournament, step: Step, proposal: Proposal, accepted: list[int]) -> None:
    tournament.votes, tournament.vote_wait = tournament.votes + 1, BETWEEN_VOTES
    proposal.vote = Vote(tournament.votes, tournament.still_in, step.now + VOTE_SECONDS, accepted)
    call(tournament, step, "vote", proposal.vote.awaited, by=proposal.proposer)


def _drop(tournament: Tournament, step: Step, outcome: Outcome, by: int | None = None) -> None:
    assert outcome != "passed"
    endings.close_the_proposal(tournament, outcome, by)
    tell(tournament, step, outcome, by=by)


def _carry_out(tournament: Tournament, step: Step, proposal: Proposal) -> None:
    endings.close_the_proposal(tournament, "passed")
    if proposal.for_good and tournament.terms.repeat:
        endings.stop_repeating(tournament)
        tell(tournament, step, "repeat stopped", by=proposal.proposer)
    if proposal.motion == "start":
        lobby.begin(tournament, step, present=tournament.still_in, by_organiser=proposal.by_organiser)
    elif proposal.motion == "stop" and proposal.vote:
        endings.stop(tournament, step, why="stop agreed", refunds=proposal.refunds)
    elif proposal.motion == "stop":
        endings.stop(tournament, step, by=proposal.proposer)
    else:
        tell(tournament, step, "deal agreed")
        endings.split(tournament, step, proposal.motion)
