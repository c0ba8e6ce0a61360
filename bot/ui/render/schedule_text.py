"""When a tournament starts and repeats, and who is told."""

from dataclasses import replace

from bot.game.tournament.lobby import MISSED_PATIENCE
from bot.game.tournament.schedule import MOST_UNPLAYED, Repeat
from bot.services.views.tournament import TournamentView
from bot.ui import dates
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import text
from bot.words import _, pgettext


def called(view: TournamentView, otherwise: str = "") -> str:
    """As the subject that begins a sentence."""
    return named(view) or otherwise or _("The tournament")


def named(view: TournamentView) -> str:
    return f"**{text.safe(view.terms.name)}**" if view.terms.name else ""


def start(view: TournamentView) -> str:
    """Each reader sees it in their own time zone."""
    starts_at = view.terms.starts_at or 0
    return f"{text.moment(starts_at, 'F')}, {text.moment(starts_at)}"


def lines(view: TournamentView) -> list[str]:
    found, repeat = [], view.terms.repeat
    if view.missed_start and view.status == "lobby":
        found.append(
            _("**Starts** when the host presses **Start**, or else is cancelled {given_up}", given_up=_given_up(view))
        )
    elif view.terms.starts_at:
        when = start(view)
        found.append(
            _("**Starts** {when}", when=when) if view.status == "lobby" else _("**Set for** {when}", when=when)
        )
    if repeat and not view.over:
        usual_time = _usual_time(repeat)
        if repeat.is_last_chance and view.status == "lobby":
            found.append(_("**Repeats** {usual_time}, unless this one goes unplayed too", usual_time=usual_time))
        else:
            found.append(_("**Repeats** {usual_time}", usual_time=usual_time))
    return found


def stop_buttons(view: TournamentView) -> list[Button]:
    return (
        [Button(pgettext("button", "Stop repeating"), route("stop-repeating", view.id))]
        if view.terms.repeat and not view.over
        else []
    )


def to_the_role(view: TournamentView, message: Message, ping: bool = True) -> Message:
    """The role of everybody has its server's id, and is mentioned in a way of its own."""
    role = view.terms.notify
    if role == view.guild:
        return replace(message, text=" ".join(["@everyone", message.text]), role_ping="everyone" if ping else None)
    return replace(message, text=f"<@&{role}> {message.text}", role_ping=role if ping else None)


def missed(view: TournamentView) -> str:
    name = named(view)
    offline = (
        _("I was offline when {name} was to start.", name=name)
        if name
        else _("I was offline when the tournament was to start.")
    )
    return f"{offline} " + _(
        "You are still registered. The host can press **Start** or use `/tournament reschedule`, "
        "or else it is cancelled {when}.",
        when=_given_up(view),
    )


def rescheduled(view: TournamentView, by: str) -> str:
    sentences = [_("{tournament} was moved by {by} to {when}.", tournament=called(view), by=by, when=start(view))]
    if view.entrants:
        sentences.append(_("You are still registered."))
    if view.terms.repeat:
        sentences += [_("After that, it is {usual_time}.", usual_time=_usual_time(view.terms.repeat)), next_night(view)]
    return " ".join(sentences)


def next_night(view: TournamentView, begins_now: bool = False, is_cancelled: bool = False) -> str:
    """The date of the lobby that would follow this one, if any would."""
    repeat, due_at = view.terms.repeat, view.terms.starts_at or 0
    if not repeat:
        return ""
    ends_at = view.at if begins_now or is_cancelled else max(due_at, view.at)
    if begins_now and repeat.is_extra_night(due_at, view.at):
        repeat = repeat.earlier()
    following = repeat.following(not is_cancelled, ends_at)
    return _("The next night is on {when}.", when=text.moment(following.starts_at, "F")) if following else ""


def as_it_stands(view: TournamentView) -> str:
    """After an edit."""
    sentences = [_("It starts {start}.", start=start(view))] if view.terms.starts_at else []
    sentences.append(
        _("The lobby has the new terms, and you are still registered.")
        if view.entrants
        else _("The lobby has the new terms.")
    )
    return " ".join([*sentences, next_night(view)]).strip()


def edit_question(view: TournamentView, confirmed: str) -> Message:
    assert view.terms.repeat
    buttons = [
        Button(pgettext("button", "Only this one"), route(confirmed, "one"), Style.primary),
        Button(pgettext("button", "This and all later ones"), route(confirmed, "all"), Style.primary),
        Button(pgettext("button", "Never mind"), route("dismiss")),
    ]
    this_one = text.moment(view.terms.starts_at or 0, "F")
    return Message(
        _(
            "It repeats {usual_time}. Change only the one on {this_one}, or the later ones too?",
            usual_time=_usual_time(view.terms.repeat),
            this_one=this_one,
        ),
        [buttons],
    )


def after_cancelling(view: TournamentView) -> str:
    if view.terms.repeat and view.terms.repeat.is_last_chance:
        return " " + _(
            "That makes {most_unplayed} unplayed in a row, so it no longer repeats.", most_unplayed=MOST_UNPLAYED
        )
    return ""


def cancel_question(view: TournamentView, question: str, confirmed: str) -> Message:
    repeat = view.terms.repeat
    if not repeat or repeat.is_last_chance:
        last = (
            " "
            + _(
                "That would be {most_unplayed} unplayed in a row, so no lobby would follow.",
                most_unplayed=MOST_UNPLAYED,
            )
            if repeat
            else ""
        )
        return confirmation(question + last, confirmed)
    buttons = [
        Button(pgettext("button", "Only this one"), confirmed, Style.danger),
        Button(pgettext("button", "This and all later ones"), route(confirmed, "all"), Style.danger),
        Button(pgettext("button", "Never mind"), route("dismiss")),
    ]
    return Message(
        " ".join(
            [
                question,
                _("It repeats {usual_time}.", usual_time=_usual_time(repeat)),
                next_night(view, is_cancelled=True),
            ]
        ),
        [buttons],
    )


def _usual_time(repeat: Repeat) -> str:
    place = repeat.zone.rpartition("/")[2].replace("_", " ")
    zone = place if place == "UTC" else pgettext("time zone", "{city} time", city=place)
    when = {"weekday": dates.weekday(repeat.slot), "time": dates.time_of_day(repeat.slot), "zone": zone}
    if repeat.frequency == "weekly":
        return pgettext("repeats", "every {weekday} at {time} {zone}", **when)
    return pgettext("repeats", "every other {weekday} at {time} {zone}", **when)


def _given_up(view: TournamentView) -> str:
    return text.moment((view.terms.starts_at or 0) + MISSED_PATIENCE)
