"""What is proposed in a tournament, in words, with the buttons of its vote."""

from bot.engine.chips import chips
from bot.game.tournament.state import Motion
from bot.services.views.tournament import ProposalView, TournamentView, VoteView
from bot.ui.message import Button, Style, route
from bot.ui.render import schedule_text, text

_NAMED_AT_MOST = 10
_ASKS: dict[Motion, str] = {
    "start": "**{name} asks to start now**, ahead of time.",
    "stop": "**{name} asks to stop the tournament.**",
    "icm": "**{name} asks for a deal**: to split the prizes by ICM.",
    "chips": "**{name} asks for a deal**: to split the prizes by chips.",
    "even": "**{name} asks for a deal**: to split the prizes evenly.",
}
_ASKS_WITH_NO_POOL = "**{name} asks for a deal**: to end the tournament as the stacks stand."
_PASSED: dict[Motion, str] = {
    "start": "Everybody agreed to start early.",
    "stop": "Everybody agreed to stop the tournament.",
}


def buttons(view: TournamentView, vote: VoteView) -> list[Button]:
    return [
        Button("Accept", route("vote", view.id, vote.number, "yes"), Style.success),
        Button("Decline", route("vote", view.id, vote.number, "no"), Style.danger),
    ]


def ballot(view: TournamentView, proposal: ProposalView, vote: VoteView) -> str:
    asks, ends = _asks(view, proposal), text.moment(vote.deadline)
    if proposal.motion == "start":
        next_night = schedule_text.next_night(view, begins_now=True)
        return f"{asks} That takes everybody who has registered. The vote ends {ends}. {next_night}".strip()
    terms = _amounts(view, proposal) if proposal.prizes else ["Every buy-in would be refunded."] if view.pool else []
    if proposal.for_good:
        terms.append("It would no longer repeat.")
    return "\n".join([asks, *terms, f"Each of you must press **Accept**. Play waits, and the vote ends {ends}."])


def asked(view: TournamentView, proposal: ProposalView) -> str:
    """While the hands are played out."""
    one_table = len(view.tables) == 1
    if proposal.is_decided:
        stops = "{name} stops the tournament when this hand ends."
        return (stops if one_table else "{name} stops the tournament when every table has finished its hand.").format(
            name=text.name(proposal.proposer)
        )
    if one_table:
        return f"{_asks(view, proposal)} The vote begins when this hand ends."
    return f"{_asks(view, proposal)} The vote begins when every table has finished its hand."


def standing(view: TournamentView, proposal: ProposalView) -> str:
    return f"{_asks(view, proposal)} {awaited(view.vote)}" if view.vote else asked(view, proposal)


def awaited(vote: VoteView) -> str:
    few = len(vote.awaited) <= _NAMED_AT_MOST
    return f"Waiting for {text.names(vote.awaited) if few else text.count(len(vote.awaited), 'player')}."


def verdict(view: TournamentView, vote: int) -> str:
    """What a ballot says once its vote is over."""
    ended = view.verdict
    if not ended or ended.vote != vote:
        return "This vote is over."
    if ended.outcome == "passed":
        return _PASSED.get(ended.motion, "Everybody accepted the deal.")
    if ended.by:
        return f"This vote is over: {text.name(ended.by)} declined."
    if ended.outcome == "expired":
        return "This vote is over: not everybody accepted in time."
    return "This vote is over: things changed before everybody had answered."


def outcome(view: TournamentView) -> str:
    """For whoever has just asked or voted."""
    if view.vote:
        return awaited(view.vote)
    if view.proposal:
        return asked(view, view.proposal)
    if view.status == "finished":
        return "The tournament is over, and the prizes are paid." if view.pool else "The tournament is over."
    if view.status == "lobby":
        return "The tournament starts at its time."
    return "The tournament is cancelled." if view.over else "The tournament goes on."


def _asks(view: TournamentView, proposal: ProposalView) -> str:
    is_deal = proposal.motion not in ("start", "stop")
    words = _ASKS_WITH_NO_POOL if is_deal and not view.pool else _ASKS[proposal.motion]
    return words.format(name=text.name(proposal.proposer))


def _amounts(view: TournamentView, proposal: ProposalView) -> list[str]:
    lines = [
        f"- {text.name(person)} has {chips(stack)} and gets **{chips(proposal.prizes[person.id])}**"
        if view.pool
        else f"- {text.name(person)} has {chips(stack)}"
        for person, stack, _ in view.contenders
    ]
    if len(lines) > _NAMED_AT_MOST:
        lines = ["The prizes that are left would be split by chips. `/tournament status` has the stacks."]
    elif view.pool:
        left = enumerate(view.prizes[: len(view.contenders)], start=1)
        lines.append(f"-# Played out, it pays {', '.join(f'{text.ordinal(at)} {chips(prize)}' for at, prize in left)}.")
    if view.terms.bounty:
        lines.append(f"Each also keeps their own bounty of {chips(view.terms.bounty)}.")
    return [*lines, "Places and points go by the stacks." if view.gives_points else "Places go by the stacks."]
