"""A vote in words, with its buttons."""

from bot.engine.chips import chips
from bot.engine.deals import Split
from bot.services.tournament.view import DealView, TournamentView, VoteView
from bot.ui.message import Button, Style, route
from bot.ui.render import text

_NAMED_AT_MOST = 10
_SPLITS: dict[Split, str] = {"icm": "by ICM", "chips": "by chips", "even": "evenly"}


def buttons(view: TournamentView, vote: VoteView) -> list[Button]:
    return [
        Button("Accept", route("vote", view.id, vote.number, "yes"), Style.success),
        Button("Decline", route("vote", view.id, vote.number, "no"), Style.danger),
    ]


def proposal(view: TournamentView, vote: VoteView) -> str:
    if view.deal:
        return _offer(view, view.deal, vote)
    return (
        f"**{text.name(vote.proposer)} asks to cancel the tournament** and refund every buy-in. "
        f"That takes everybody who is still in. Play goes on, and the vote ends {text.moment(vote.deadline)}."
    )


def asked(view: TournamentView, deal: DealView) -> str:
    hands = "this hand ends" if len(view.tables) == 1 else "every table has finished its hand"
    return f"{_asks(view, deal)} The vote begins when {hands}."


def _asks(view: TournamentView, deal: DealView) -> str:
    what = f"split the prizes {_SPLITS[deal.split]}" if view.pool else "end the tournament as the stacks stand"
    return f"**{text.name(deal.proposer)} asks for a deal**: to {what}."


def _offer(view: TournamentView, deal: DealView, vote: VoteView) -> str:
    lines = [_asks(view, deal)]
    for person, stack, _ in view.runners:
        prize = f" and gets **{chips(deal.prizes[person.id])}**" if view.pool else ""
        lines.append(f"- {text.name(person)} has {chips(stack)}{prize}")
    if view.pool:
        left = enumerate(view.prizes[: len(view.runners)], start=1)
        lines.append(f"-# Played out, it pays {', '.join(f'{text.ordinal(at)} {chips(prize)}' for at, prize in left)}.")
    lines.append(
        f"Places{' and points' if view.gives_points else ''} go by the stacks. Each of you must press **Accept**. "
        f"Play waits, and the vote ends {text.moment(vote.deadline)}."
    )
    return "\n".join(lines)


def awaited(vote: VoteView) -> str:
    few = len(vote.awaited) <= _NAMED_AT_MOST
    return f"Waiting for {text.names(vote.awaited) if few else text.count(len(vote.awaited), 'player')}."


def outcome(view: TournamentView) -> str:
    if view.vote:
        return awaited(view.vote)
    if view.status == "finished":
        return "The deal is made."
    return "The tournament is cancelled." if view.over else "The tournament goes on."
