"""What is proposed in a tournament, in words, with the buttons of its vote."""

from collections.abc import Sequence

from bot.engine.chips import chips
from bot.game.tournament.state import Motion
from bot.services.common.people import Person
from bot.services.views.tournament import ProposalView, TournamentView, VoteView
from bot.ui.message import Button, Style, route
from bot.ui.render import schedule_text, text
from bot.words import N_, _, ngettext, pgettext

_NAMED_AT_MOST = 10
_ASKS: dict[Motion, str] = {
    "start": N_("**{name} asks to start now**, ahead of time."),
    "stop": N_("**{name} asks to stop the tournament.**"),
    "icm": N_("**{name} asks for a deal**: to split the prizes by ICM."),
    "chips": N_("**{name} asks for a deal**: to split the prizes by chips."),
    "even": N_("**{name} asks for a deal**: to split the prizes evenly."),
}
_ASKS_WITH_NO_POOL = N_("**{name} asks for a deal**: to end the tournament as the stacks stand.")
_PASSED: dict[Motion, str] = {
    "start": N_("Everybody agreed to start early."),
    "stop": N_("Everybody agreed to stop the tournament."),
}


def buttons(view: TournamentView, vote: VoteView) -> list[Button]:
    return [
        Button(pgettext("button", "Accept"), route("vote", view.id, vote.number, "yes"), Style.success),
        Button(pgettext("button", "Decline"), route("vote", view.id, vote.number, "no"), Style.danger),
    ]


def ballot(view: TournamentView, proposal: ProposalView, vote: VoteView) -> str:
    asks, when = _asks(view, proposal), text.moment(vote.deadline)
    if proposal.motion == "start":
        next_night = schedule_text.next_night(view, begins_now=True)
        return " ".join(
            [asks, _("That takes everybody who has registered. The vote ends {when}.", when=when), next_night]
        ).strip()
    terms = _amounts(view, proposal) if proposal.prizes else [_("Every buy-in would be refunded.")] if view.pool else []
    if proposal.for_good:
        terms.append(_("It would no longer repeat."))
    return "\n".join(
        [asks, *terms, _("Each of you must press **Accept**. Play waits, and the vote ends {when}.", when=when)]
    )


def asked(view: TournamentView, proposal: ProposalView) -> str:
    """While the hands are played out."""
    one_table = len(view.tables) == 1
    name = text.name(proposal.proposer)
    if proposal.is_decided and one_table:
        return _("{name} stops the tournament when this hand ends.", name=name)
    if proposal.is_decided:
        return _("{name} stops the tournament when every table has finished its hand.", name=name)
    begins = (
        _("The vote begins when this hand ends.")
        if one_table
        else _("The vote begins when every table has finished its hand.")
    )
    return f"{_asks(view, proposal)} {begins}"


def standing(view: TournamentView, proposal: ProposalView) -> str:
    return f"{_asks(view, proposal)} {awaited(view.vote)}" if view.vote else asked(view, proposal)


def awaited(vote: VoteView) -> str:
    return waiting_for(vote.awaited)


def waiting_for(people: Sequence[Person]) -> str:
    if len(people) > _NAMED_AT_MOST:
        return ngettext("Waiting for {n} player.", "Waiting for {n} players.", len(people))
    return _("Waiting for {names}.", names=text.names(people))


def verdict(view: TournamentView, vote: int) -> str:
    """What a ballot says once its vote is over."""
    ended = view.verdict
    if not ended or ended.vote != vote:
        return _("This vote is over.")
    if ended.outcome == "passed":
        return _(_PASSED[ended.motion]) if ended.motion in _PASSED else _("Everybody accepted the deal.")
    if ended.by:
        return _("This vote is over: {name} declined.", name=text.name(ended.by))
    if ended.outcome == "expired":
        return _("This vote is over: not everybody accepted in time.")
    return _("This vote is over: things changed before everybody had answered.")


def outcome(view: TournamentView) -> str:
    """For whoever has just asked or voted."""
    if view.vote:
        return awaited(view.vote)
    if view.proposal:
        return asked(view, view.proposal)
    if view.status == "finished":
        return _("The tournament is over, and the prizes are paid.") if view.pool else _("The tournament is over.")
    if view.status == "lobby":
        return _("The tournament does not start now.")
    return _("The tournament is cancelled.") if view.over else _("The tournament goes on.")


def _asks(view: TournamentView, proposal: ProposalView) -> str:
    is_deal = proposal.motion not in ("start", "stop")
    words = _ASKS_WITH_NO_POOL if is_deal and not view.pool else _ASKS[proposal.motion]
    return _(words, name=text.name(proposal.proposer))


def _amounts(view: TournamentView, proposal: ProposalView) -> list[str]:
    lines = [
        "- "
        + _(
            "{name} has {stack} and gets **{prize}**",
            name=text.name(person),
            stack=chips(stack),
            prize=chips(proposal.prizes[person.id]),
        )
        if view.pool
        else "- " + _("{name} has {stack}", name=text.name(person), stack=chips(stack))
        for person, stack, _table in view.contenders
    ]
    if len(lines) > _NAMED_AT_MOST:
        lines = [_("The prizes that are left would be split by chips. `/tournament status` has the stacks.")]
    elif view.pool:
        left = enumerate(view.prizes[: len(view.contenders)], start=1)
        prizes = ", ".join(text.paid(at, chips(prize)) for at, prize in left)
        lines.append("-# " + _("Played out, it pays {prizes}.", prizes=prizes))
    if view.terms.bounty:
        lines.append(_("Each also keeps their own bounty of {bounty}.", bounty=chips(view.terms.bounty)))
    return [*lines, _("Places and points go by the stacks.") if view.gives_points else _("Places go by the stacks.")]
