"""A vote in words, with its buttons."""

from bot.services.tournament.view import TournamentView, VoteView
from bot.ui.message import Button, Style, route
from bot.ui.render import text

_NAMED_AT_MOST = 10


def buttons(view: TournamentView, vote: VoteView) -> list[Button]:
    return [
        Button("Accept", route("vote", view.id, vote.number, "yes"), Style.success),
        Button("Decline", route("vote", view.id, vote.number, "no"), Style.danger),
    ]


def proposal(vote: VoteView) -> str:
    return (
        f"**{text.name(vote.proposer)} asks to cancel the tournament** and refund every buy-in. "
        f"That takes everybody who is still in. Play goes on, and the vote ends {text.moment(vote.deadline)}."
    )


def awaited(vote: VoteView) -> str:
    few = len(vote.awaited) <= _NAMED_AT_MOST
    return f"Waiting for {text.names(vote.awaited) if few else text.count(len(vote.awaited), 'player')}."


def outcome(view: TournamentView) -> str:
    if view.vote:
        return awaited(view.vote)
    return "The tournament is cancelled." if view.over else "The tournament goes on."
