"""The questions before a player leaves or is removed, or a game is stopped, and the answers afterwards."""

from bot.game.tournament.exits import Fate
from bot.game.tournament.proposals import Stopping
from bot.services.views.table import TableView
from bot.services.views.tournament import TournamentView
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import schedule_text, table_text, vote_text
from bot.words import N_, _, pgettext

_CLOSE_NOW = N_("**Close now** does not wait: the rest is dealt, with no more betting, for what each has put in.")
_STOP: dict[Stopping, str] = {
    "now": N_("Cancel the tournament?"),
    "between hands": N_("Stop the tournament, between hands?"),
    "vote": N_("Ask everybody who is still in to stop the tournament? They vote between hands."),
}


def leaving_question(view: TournamentView, fate: Fate) -> Message:
    if fate == "refund":
        words = _("Leave the tournament? Your buy-in is refunded.") if view.terms.buy_in else _("Leave the tournament?")
    else:
        words = _(
            "Leave the tournament? You play out any hand that you are in, and then take the lowest place left. "
            "Nothing is refunded, and you cannot enter again."
        )
    return confirmation(words, route("quit", view.id, fate))


def left(view: TournamentView, user: int) -> str:
    return (
        _("You leave when this hand ends.")
        if view.is_in(user) and not view.over
        else _("You have left the tournament.")
    )


def removal_question(view: TournamentView, user: int, fate: Fate) -> Message:
    sentences = [_("Remove {name}?", name=f"<@{user}>")]
    if fate == "place" and view.terms.buy_in:
        sentences.append(
            _("They play out any hand that they are in, and then take the lowest place left, with no refund.")
        )
    elif fate == "place":
        sentences.append(_("They play out any hand that they are in, and then take the lowest place left."))
    elif view.terms.buy_in:
        sentences.append(_("Their buy-in is refunded."))
    return confirmation(" ".join([*sentences, _("They cannot enter again.")]), route("remove", view.id, user, fate))


def removed(view: TournamentView, user: int) -> str:
    if view.is_in(user):
        return _("<@{user}> is removed when this hand ends.", user=user)
    if view.entrant(user) is None and view.terms.buy_in:
        return _("<@{user}> is removed, and their buy-in is refunded.", user=user)
    return _("<@{user}> is removed.", user=user)


def stopping_question(view: TournamentView, how: Stopping) -> Message:
    if not view.stopping_refunds:
        terms = _("Places that were earned stand, and the prizes that are left are split by chips.")
    elif not view.pool:
        terms = ""
    elif how == "now":
        terms = _("Every buy-in is refunded.")
    else:
        terms = _("Every buy-in is refunded, unless somebody is out by then. If so, the prizes are split by chips.")
    return schedule_text.cancel_question(view, f"{_(_STOP[how])} {terms}".strip(), route("cancel", view.id, how))


def stopped(view: TournamentView) -> Message:
    if view.proposal and view.proposal.is_decided:
        return _with_close_now(vote_text.outcome(view), route("stop-now", view.id))
    return Message(vote_text.outcome(view))


def closing(view: TableView, is_admin: bool) -> Message:
    if is_admin and view.status != "closed":
        return _with_close_now(table_text.closing_text(view), route("close-now", view.id))
    return Message(table_text.closing_text(view))


def kicked(view: TableView, user: int) -> Message:
    words = (
        _("<@{user}> leaves when this hand ends.", user=user)
        if view.seat_of(user)
        else _("<@{user}> has been cashed out.", user=user)
    )
    if view.status == "closed":
        return Message(words)
    let_back = Button(pgettext("button", "Let back"), route("let-back", view.id, user))
    return Message(f"{words} " + _("They cannot join this table again, unless you let them back."), [[let_back]])


def _with_close_now(words: str, now: str) -> Message:
    return Message(f"{words} {_(_CLOSE_NOW)}", [[Button(pgettext("button", "Close now"), now, Style.danger)]])
