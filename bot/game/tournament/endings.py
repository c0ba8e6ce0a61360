"""How a tournament ends: played out, split, or called off."""

from dataclasses import dataclass, replace

from bot.engine.deals import Split
from bot.game.step import Event, Step
from bot.game.table import dealing
from bot.game.tournament import entries, exits, hands, pool
from bot.game.tournament.news import NewsKind, tell
from bot.game.tournament.points import Counted, counts
from bot.game.tournament.state import Outcome, Status, Tournament, Verdict

PLAYERS_FOR_POINTS = 4


@dataclass(frozen=True)
class Ended(Event):
    pass


def gives_points(tournament: Tournament, counted: Counted) -> bool:
    """Not if it is split before anybody is out, which takes no poker."""
    entrants = tournament.entrants.values()
    enough_played = sum(entrant.has_moved for entrant in entrants) >= PLAYERS_FOR_POINTS
    somebody_went_out = any(each.entries > 1 or (not each.is_in and each.agreed is None) for each in entrants)
    return counts(tournament.terms, counted) and enough_played and somebody_went_out


def finish(tournament: Tournament, step: Step) -> None:
    """With its winner, or with everybody placed."""
    if winners := tournament.still_in:
        if tournament.takes_rebuys and (too_late := entries.may_rebuy(tournament)):
            tell(tournament, step, "rebuys closed", *too_late)
        exits.place(tournament, winners)
    pool.pay_out(tournament, step)
    _end(tournament, step, "finished")


def split(tournament: Tournament, step: Step, how: Split) -> None:
    """Places that were earned stand. Those still in are placed by their stacks, and share the prizes that are left."""
    stacks, prizes = pool.stacks(tournament), pool.split(tournament, how)
    for least in sorted(set(stacks.values())):
        exits.place(tournament, [player for player, stack in stacks.items() if stack == least])
    for player, prize in prizes.items():
        tournament.entrants[player].agreed = prize
    finish(tournament, step)


def call_off(tournament: Tournament, step: Step) -> None:
    pool.refund(tournament, step, tournament.entrants)
    _end(tournament, step, "cancelled")


def stopping_refunds(tournament: Tournament) -> bool:
    """Once a player is out, a refund would give back what was lost."""
    return tournament.terms.is_practice or not tournament.anybody_has_gone_out


def stop(
    tournament: Tournament, step: Step, by: int | None = None, why: NewsKind = "stopped", refunds: bool = False
) -> None:
    """At once, for a decision or for damage."""
    tournament.ended_by = by
    _settle_the_hands(tournament, step)
    if refunds or stopping_refunds(tournament):
        call_off(tournament, step)
    else:
        _split_by_chips(tournament, step, why)


def abandon(tournament: Tournament, step: Step, why: NewsKind) -> None:
    """It cannot be played on. Nobody agreed to a refund, so it is split by chips."""
    _settle_the_hands(tournament, step)
    if tournament.has_dealt:
        _split_by_chips(tournament, step, why)
    else:
        call_off(tournament, step)


def stop_repeating(tournament: Tournament) -> None:
    tournament.terms = replace(tournament.terms, repeat=None)


def close_the_proposal(tournament: Tournament, outcome: Outcome, by: int | None = None) -> None:
    if tournament.proposal and (vote := tournament.vote):
        tournament.verdict = Verdict(vote.number, tournament.proposal.motion, outcome, by)
    tournament.proposal = None


def _settle_the_hands(tournament: Tournament, step: Step) -> None:
    for table in tournament.tables:
        dealing.settle_as_it_stands(table)
        if table.hand_is_over:
            hands.finish(tournament, step, table)
    tournament.round = []
    exits.refund_the_no_shows(tournament, step)
    exits.place_the_busts(tournament, step)
    exits.take_out_the_leavers(tournament, step)


def _split_by_chips(tournament: Tournament, step: Step, why: NewsKind) -> None:
    exits.refund_the_no_shows(tournament, step, it_is_ending=True)
    if len(tournament.entrants) < 2:
        tell(tournament, step, "too few left")
        call_off(tournament, step)
        return
    if len(tournament.still_in) > 1:
        tell(tournament, step, why, by=tournament.ended_by)
    split(tournament, step, "chips")


def _end(tournament: Tournament, step: Step, status: Status) -> None:
    close_the_proposal(tournament, "lapsed")
    tournament.status = status
    for table in tournament.tables:
        dealing.close(table, "cancelled" if status == "cancelled" else "over")
    step.events.append(Ended())
