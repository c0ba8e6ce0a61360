"""What a tournament announces as it goes."""

from collections.abc import Sequence

from bot.engine.chips import chips
from bot.game.durations import DAY
from bot.game.tournament.news import NewsKind
from bot.services.common.people import Person
from bot.services.views.tournament import NewsView, TournamentView
from bot.ui.message import Button, Message, Row, Style, route
from bot.ui.render import schedule_text, text, vote_text
from bot.ui.render.levels_text import level_stakes
from bot.ui.render.tournament_text import (
    add_on_button,
    add_on_terms,
    calling,
    knocked_out,
    places,
    price,
    rebuy_button,
    rebuy_terms,
    register_button,
    until_end_of,
    why_paused,
)
from bot.words import N_, _, pgettext

_WHERE = {
    "moved": N_("Your new table is in {channel} ([go there]({link}))."),
    "seated": N_("Your table is in {channel} ([go there]({link}))."),
    "final table": N_("The final table is in {channel} ([go there]({link}))."),
}
_ABANDONED = {
    DAY: N_("Nobody has played for a day, so those still in are placed by their stacks."),
    3 * DAY: N_("Nobody has played for three days, so the prizes that were left are shared by the stacks."),
    7 * DAY: N_("Nobody has played for seven days, so the prizes that were left are shared by the stacks."),
}


def must_wait(view: TournamentView, item: NewsView) -> bool:
    """Whether it speaks of a thread that is still to be made."""
    if item.kind in ("started", "resuming"):
        return view.lacks_a_thread
    return item.table in view.tables and view.tables[item.table].channel is None


def messages(view: TournamentView, item: NewsView) -> list[Message]:
    """There are none if it has stopped being true."""
    if item.table is not None:
        return _directions(view, item, item.table)
    by, names = text.name(item.by) if item.by else "", text.names(item.people)
    tournament, in_lobby = schedule_text.called(view), item.channel == view.channel
    match item.kind:
        case "reminder" | "role call" | "rescheduled" | "missed" if view.status != "lobby":
            return []
        case "reminder":
            return calling(
                item.people,
                _("{tournament} starts {when}.", tournament=tournament, when=text.moment(view.terms.starts_at or 0)),
            )
        case "role call":
            call = _(
                "{tournament} starts {when}. Registered so far: {count}.",
                tournament=tournament,
                when=text.moment(view.terms.starts_at or 0),
                count=len(view.entrants),
            )
            call += " " + _("You can enter for {price}.", price=price(view))
            return [schedule_text.to_the_role(view, Message(call, [[register_button(view)]]))]
        case "rescheduled":
            return calling(item.people, schedule_text.rescheduled(view, by))
        case "missed":
            return calling(item.people, schedule_text.missed(view))
        case "started":
            return [] if view.over else calling(item.people, _begun(view, in_channel=bool(item.people)))
        case "rebuy" | "last rebuy":
            return _rebuy_offer(view, item) if view.takes_rebuys else []
        case "out":
            return _out(view, item.people)
        case "rebuys closed":
            return _out(view, item.people, _("Rebuys are closed.") + " ") or [Message(_("Rebuys are closed."))]
        case "vote" if view.proposal and view.vote:
            ballot = vote_text.ballot(view, view.proposal, view.vote)
            return calling(item.people, ballot, vote_text.buttons(view, view.vote))
        case "asked" if view.proposal and not view.vote:
            return [Message(vote_text.asked(view, view.proposal))]
        case "add-on" if view.offers_add_on:
            return calling(item.people, add_on_terms(view), [add_on_button(view)])
        case "edited":
            return calling(
                item.people,
                " ".join(
                    [
                        _("{tournament} was changed by {by}.", tournament=tournament, by=by),
                        schedule_text.as_it_stands(view),
                    ]
                ),
            )
        case "costs more":
            words = _(
                "{tournament} was changed by {by}, and now costs {price}. You are refunded.",
                tournament=tournament,
                by=by,
                price=price(view),
            )
            return _asking_again(view, item.people, words)
        case "new role" if view.terms.role:
            words = _(
                "{tournament} was changed by {by}, and is now only for <@&{role}>. You are refunded.",
                tournament=tournament,
                by=by,
                role=view.terms.role,
            )
            return _asking_again(view, item.people, words)
        case "unseeded":
            return calling(
                item.people,
                _("{tournament} is now a final for the season's best, so you are refunded.", tournament=tournament),
            )
        case "no-show":
            return _no_shows(view, item.people)
        case "removing":
            return calling(
                item.people, _("{by} is removing you from the tournament. You play this hand out first.", by=by)
            )
        case "removed":
            removed = (
                _("{names} was removed from the tournament by {by}.", names=names, by=by)
                if by
                else _("{names} was removed from the tournament.", names=names)
            )
            return calling(item.people if in_lobby else [], removed)
        case "break" if view.break_until:
            time, when = text.duration(view.break_until - view.at), text.moment(view.break_until)
            return [
                Message(
                    _("A break of {time}: play goes on {when}, or once everybody is back.", time=time, when=when),
                    [_back(view)],
                )
            ]
        case "paused" if not by:
            return calling(_cut_off(view) if in_lobby else [], why_paused(view)) if view.paused else []
        case "paused unseen":
            way_on = _("After ten minutes, anybody who is still in can use `/tournament resume`.")
            return calling(item.people, _("The tournament was paused by {by}.", by=by) + f" {way_on}")
        case "resuming" if view.paused == "resuming":
            when = text.moment(view.pause_ends_at or 0)
            words = _(
                "The tournament was resumed by {by}. Play goes on {when}, or once everybody is back.", by=by, when=when
            )
            return calling(item.people, words, _back(view))
        case "resumed" if view.paused or view.lacks_a_thread:
            return []
        case "vote" | "asked" | "break" | "resuming" | "add-on":
            return []
    return [Message(_in_a_sentence(view, item.kind, by, names))]


def _in_a_sentence(view: TournamentView, kind: NewsKind, by: str, names: str) -> str:
    if kind == "too few" and view.terms.is_practice and not any(person.user for person in view.entrants):
        return _("The tournament did not start, since only computers were registered.")
    if kind == "too few" and len(view.entrants) >= 2:
        return _("Nobody started the tournament in time.")
    if kind == "declined" and view.status == "lobby":
        return _("{by} declined, so the tournament does not start now.", by=by)
    if kind == "expired" and view.status == "lobby":
        return _("Not everybody accepted in time, so the tournament does not start now.")
    split = _("Places that were earned stand, and the prizes that were left are split by chips.")
    sentences: dict[NewsKind, str] = {
        "level": _(
            "**Level {level}**: {level_stakes}, from the next hand.",
            level=view.level,
            level_stakes=level_stakes(view.terms, view.level),
        ),
        "registration closed": _("Late registration is closed."),
        "bubble": _("The next player out is the last without a prize, so play is hand for hand."),
        "queued": _("Every seat is taken, so {names} will be called when there is one.", names=names),
        "later ones edited": " ".join(
            [_("The nights after this one were changed by {by}.", by=by), schedule_text.next_night(view)]
        ),
        "left": _("{names} has left the tournament.", names=names),
        "paused": _("The tournament was paused by {by}.", by=by),
        "resumed": _("The tournament was resumed by {by}.", by=by) if by else _("The tournament was resumed."),
        "abandoned": _(_ABANDONED[view.terms.longest_pause]),
        "stopped": (_("The tournament was stopped by {by}.", by=by) if by else _("The tournament could not go on."))
        + f" {split}",
        "stop agreed": _("Everybody agreed to stop the tournament.") + f" {split}",
        "declined": _("{by} declined, so the tournament goes on.", by=by),
        "expired": _("Not everybody accepted in time, so the tournament goes on."),
        "lapsed": _("The vote is off, because somebody has entered or gone out."),
        "deal agreed": _("Everybody accepted the deal, so those still in are placed by their stacks."),
        "too few": _("The tournament did not start in time with at least two players."),
        "long missed": _("I was offline when the tournament was to start, and for days afterwards."),
        "repeat stopped": _(
            "{tournament} was stopped from repeating by {by}.", tournament=schedule_text.called(view), by=by
        ),
        "only computers": _("Only computers are left, so they are placed by their stacks."),
        "too few left": _("Fewer than two players are left, so the tournament cannot go on."),
    }
    return sentences[kind]


def _rebuy_offer(view: TournamentView, item: NewsView) -> list[Message]:
    terms = rebuy_terms(view, view.at)
    if item.kind == "rebuy" or view.rebuys_are_closing_at(view.at):
        return calling(
            item.people, " ".join([_("You are out of chips."), terms]), [rebuy_button(view), *_side_game(view)]
        )
    if len(view.contenders) == 1:
        return calling(
            item.people, " ".join([_("You are out of chips, and one player is left."), terms]), [rebuy_button(view)]
        )
    return calling(
        item.people, " ".join([_("You are out of chips, and only computers are left."), terms]), [rebuy_button(view)]
    )


def _back(view: TournamentView) -> Row:
    return [Button(pgettext("button", "I'm back"), route("ready", view.id), Style.primary)]


def rebought(view: TournamentView) -> str:
    if view.seeds:
        return _("You are back in, with your seeded stack.")
    stack, cost = chips(view.terms.stack), chips(view.terms.buy_in)
    if view.terms.buy_in:
        return _(
            "You are back in, with {stack} tournament chips for {cost} from your bankroll.", stack=stack, cost=cost
        )
    return _("You are back in, with {stack} tournament chips.", stack=stack)


def added_on(view: TournamentView, user: int) -> str:
    stack = next(each.stack for each in view.contenders if each.person.user == user)
    return _("You have added on, and your stack is {stack}.", stack=chips(stack))


def _begun(view: TournamentView, in_channel: bool) -> str:
    if not view.terms.is_practice:
        return _("The tournament has begun.") + ("" if in_channel else " " + _("Each table has a thread here."))
    words = [_("The practice tournament has begun.")]
    if not in_channel:
        words.append(_("Each table with a person at it has a thread here."))
    if any(table.has_only_computers for table in view.tables.values()):
        words.append(_("Tables of only computers play unseen: `/tournament status` has their stacks."))
    return " ".join([*words, _("On your turn, **My cards** has a **Hint**.")])


def _asking_again(view: TournamentView, people: Sequence[Person], why: str) -> list[Message]:
    return calling(people, f"{why} " + _("To play on the new terms, press **Register**."), [register_button(view)])


def _no_shows(view: TournamentView, people: Sequence[Person]) -> list[Message]:
    rest = " " + _("The buy-in is refunded.") if view.terms.buy_in else ""
    if view.takes_entries:
        rest += " " + _(
            "They can enter again for {price} {until}.",
            price=price(view),
            until=until_end_of(view, view.terms.late_levels, view.at),
        )
    buttons = [register_button(view)] if view.takes_entries else []
    groups = text.packed([text.name(person) for person in people], text.MESSAGE_LENGTH // 2, ", ")
    return [
        Message(
            _("Taken out, because they have pressed nothing since the start: {names}.", names=names) + rest, [buttons]
        )
        for names in groups
    ]


def _cut_off(view: TournamentView) -> list[Person]:
    """Those whose table may be unable to tell them of a pause: it has no thread, or the bot cannot post there."""
    seated = [(each.person, view.tables[each.table].channel) for each in view.contenders if each.table]
    if view.paused == "access" and not view.lacks_a_thread:
        return [person for person, channel in seated if channel != view.channel]
    return [person for person, channel in seated if channel is None]


def _directions(view: TournamentView, item: NewsView, table: int) -> list[Message]:
    seated = {each.person.id for each in view.contenders if each.table == table}
    if table not in view.tables or any(person.id not in seated for person in item.people):
        return []
    channel = view.tables[table].channel
    if channel == item.channel:
        words = _("This is the final table.") if item.kind == "final table" else _("You have a seat at this table.")
        return calling(item.people, words)
    return calling(item.people, _(_WHERE[item.kind], channel=f"<#{channel}>", link=text.link(view.guild, channel)))


def _out(view: TournamentView, people: Sequence[Person], preface: str = "") -> list[Message]:
    if view.places_may_change:
        parts, ending = (
            [text.name(each) + knocked_out(view, each) for each in people],
            " " + _("Places are settled when registration closes."),
        )
    else:
        parts, ending = places(view, [each for each in view.placed if each.person in people]), ""
    room = text.MESSAGE_LENGTH - text.length(preface + _("Out: {players}.", players="") + ending)
    return [
        Message(preface + _("Out: {players}.", players=some) + ending, [_side_game(view)])
        for some in text.packed(parts, room, "; ")
    ]


def _side_game(view: TournamentView) -> Row:
    return (
        []
        if view.over or view.terms.is_practice
        else [Button(pgettext("button", "Side game"), route("side-game", view.id))]
    )
