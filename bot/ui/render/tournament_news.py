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

_PAUSE_IN_WORDS = {DAY: "a day", 3 * DAY: "three days", 7 * DAY: "seven days"}


def must_wait(view: TournamentView, item: NewsView) -> bool:
    """Whether it speaks of a thread that is still to be made."""
    if item.kind in ("started", "resuming"):
        return view.lacks_a_thread
    return item.table in view.tables and view.tables[item.table].channel is None


def messages(view: TournamentView, item: NewsView) -> list[Message]:
    """There are none if it has stopped being true."""
    if item.table is not None:
        return _directions(view, item, item.table)
    by, who = text.name(item.by) if item.by else "", text.names(item.people)
    name, in_lobby = schedule_text.called(view), item.channel == view.channel
    match item.kind:
        case "reminder" | "role call" | "rescheduled" | "missed" if view.status != "lobby":
            return []
        case "reminder":
            return calling(item.people, f"{name} starts {text.moment(view.terms.starts_at or 0)}.")
        case "role call":
            call = f"{name} starts {text.moment(view.terms.starts_at or 0)}. Registered so far: {len(view.entrants)}."
            call += f" You can enter for {price(view)}."
            return [schedule_text.to_the_role(view, Message(call, [[register_button(view)]]))]
        case "rescheduled":
            return calling(item.people, schedule_text.rescheduled(view, f" by {by}"))
        case "missed":
            return calling(item.people, schedule_text.missed(view))
        case "started":
            return [] if view.over else calling(item.people, _begun(view, in_channel=bool(item.people)))
        case "rebuy" | "last rebuy":
            return _rebuy_offer(view, item) if view.takes_rebuys else []
        case "out":
            return _out(view, item.people)
        case "rebuys closed":
            return _out(view, item.people, "Rebuys are closed. ") or [Message("Rebuys are closed.")]
        case "vote" if view.proposal and view.vote:
            ballot = vote_text.ballot(view, view.proposal, view.vote)
            return calling(item.people, ballot, vote_text.buttons(view, view.vote))
        case "asked" if view.proposal and not view.vote:
            return [Message(vote_text.asked(view, view.proposal))]
        case "add-on" if view.offers_add_on:
            return calling(item.people, add_on_terms(view), [add_on_button(view)])
        case "edited":
            return calling(item.people, f"{name} was changed by {by}. {schedule_text.as_it_stands(view)}")
        case "costs more":
            words = f"{name} was changed by {by}, and now costs {price(view)}. You are refunded."
            return calling(
                item.people, f"{words} To play on the new terms, press **Register**.", [register_button(view)]
            )
        case "unseeded":
            return calling(item.people, f"{name} is now a final for the season's best, so you are refunded.")
        case "no-show":
            return _no_shows(view, item.people)
        case "removing":
            return calling(item.people, f"{by} is removing you from the tournament. You play this hand out first.")
        case "removed":
            removed = (
                f"{who} was removed from the tournament by {by}." if by else f"{who} was removed from the tournament."
            )
            return calling(item.people if in_lobby else [], removed)
        case "break" if view.break_until:
            words = (
                f"A break of {text.duration(view.break_until - view.at)}: play goes on {text.moment(view.break_until)}"
            )
            return [Message(f"{words}, or once everybody is back.", [_back(view)])]
        case "paused" if not by:
            return calling(_cut_off(view) if in_lobby else [], why_paused(view)) if view.paused else []
        case "resuming" if view.paused == "resuming":
            words = f"The tournament was resumed by {by}. Play goes on {text.moment(view.pause_ends_at or 0)}"
            return calling(item.people, f"{words}, or once everybody is back.", _back(view))
        case "resumed" if view.paused or view.lacks_a_thread:
            return []
        case "vote" | "asked" | "break" | "resuming" | "add-on":
            return []
    return [Message(_in_a_sentence(view, item.kind, by, who))]


def _in_a_sentence(view: TournamentView, kind: NewsKind, by: str, who: str) -> str:
    if kind == "abandoned" and view.terms.is_practice:
        return "Nobody has played for a day, so those still in are placed by their stacks."
    if kind == "too few" and view.terms.is_practice and not any(person.user for person in view.entrants):
        return "The tournament did not start, since only computers were registered."
    if kind == "too few" and len(view.entrants) >= 2:
        return "Nobody started the tournament in time."
    so = "the tournament starts at its time" if view.status == "lobby" else "the tournament goes on"
    long_pause = _PAUSE_IN_WORDS[view.terms.longest_pause]
    sentences: dict[NewsKind, str] = {
        "level": f"**Level {view.level}**: {level_stakes(view.terms, view.level)}, from the next hand.",
        "registration closed": "Late registration is closed.",
        "bubble": "The next player out is the last without a prize, so play is hand for hand.",
        "queued": f"Every seat is taken, so {who} will be called when there is one.",
        "later ones edited": f"The nights after this one were changed by {by}. {schedule_text.next_night(view)}",
        "left": f"{who} has left the tournament.",
        "paused": f"The tournament was paused by {by}.",
        "resumed": f"The tournament was resumed by {by}." if by else "The tournament was resumed.",
        "abandoned": f"Nobody has played for {long_pause}, so the prizes that were left are shared by the stacks.",
        "stopped": (f"The tournament was stopped by {by}." if by else "The tournament could not go on.")
        + " Places that were earned stand, and the prizes that were left are split by chips.",
        "declined": f"{by} declined, so {so}.",
        "expired": f"Not everybody accepted in time, so {so}.",
        "lapsed": "The vote is off, because somebody has entered or gone out.",
        "deal agreed": "Everybody accepted the deal, so those still in are placed by their stacks.",
        "too few": "The tournament did not start in time with at least two players.",
        "long missed": "I was offline when the tournament was to start, and for days afterwards.",
        "repeat stopped": f"{schedule_text.called(view)} was stopped from repeating by {by}.",
        "only computers": "Only computers are left, so they are placed by their stacks.",
        "too few left": "Fewer than two players are left, so the tournament cannot go on.",
    }
    return sentences[kind]


def _rebuy_offer(view: TournamentView, item: NewsView) -> list[Message]:
    terms = rebuy_terms(view, view.at)
    if item.kind == "rebuy":
        return calling(item.people, f"You are out of chips. {terms}", [rebuy_button(view), *_side_game(view)])
    if len(view.contenders) == 1:
        return calling(item.people, f"You are out of chips, and one player is left. {terms}", [rebuy_button(view)])
    return calling(item.people, f"You are out of chips, and only computers are left. {terms}", [rebuy_button(view)])


def _back(view: TournamentView) -> Row:
    return [Button("I'm back", route("ready", view.id), Style.primary)]


def rebought(view: TournamentView) -> str:
    paid = f" for {chips(view.terms.buy_in)} from your bankroll" if view.terms.buy_in else ""
    return (
        f"You are back in, with a full stack{paid}."
        if view.seeds
        else f"You are back in, with {chips(view.terms.stack)} tournament chips{paid}."
    )


def added_on(view: TournamentView, user: int) -> str:
    stack = next(each.stack for each in view.contenders if each.person.user == user)
    return f"You have added on, and your stack is {chips(stack)}."


def _begun(view: TournamentView, in_channel: bool) -> str:
    if not view.terms.is_practice:
        return "The tournament has begun." + ("" if in_channel else " Each table has a thread here.")
    words = ["The practice tournament has begun."]
    if not in_channel:
        words.append("Each table with a person at it has a thread here.")
    if any(table.has_only_computers for table in view.tables.values()):
        words.append("Tables of only computers play unseen: `/tournament status` has their stacks.")
    return " ".join([*words, "On your turn, **My cards** has a **Hint**."])


def _no_shows(view: TournamentView, people: Sequence[Person]) -> list[Message]:
    rest = " The buy-in is refunded." if view.terms.buy_in else ""
    if view.takes_entries:
        rest += f" They can enter again for {price(view)} {until_end_of(view, view.terms.late_levels, view.at)}."
    buttons = [register_button(view)] if view.takes_entries else []
    groups = text.packed([text.name(person) for person in people], text.MESSAGE_LENGTH // 2, ", ")
    return [
        Message(f"Taken out, because they have pressed nothing since the start: {names}.{rest}", [buttons])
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
        words = "This is the final table." if item.kind == "final table" else "You have a seat at this table."
        return calling(item.people, words)
    which = {"moved": "Your new table", "seated": "Your table", "final table": "The final table"}[item.kind]
    return calling(item.people, f"{which} is in <#{channel}> ([go there]({text.link(view.guild, channel)})).")


def _out(view: TournamentView, people: Sequence[Person], preface: str = "") -> list[Message]:
    if view.places_may_change:
        parts, ending = (
            [text.name(each) + knocked_out(view, each) for each in people],
            " Places are settled when registration closes.",
        )
    else:
        parts, ending = places(view, [each for each in view.placed if each.person in people]), ""
    room = text.MESSAGE_LENGTH - text.length(f"{preface}Out: .{ending}")
    return [Message(f"{preface}Out: {some}.{ending}", [_side_game(view)]) for some in text.packed(parts, room, "; ")]


def _side_game(view: TournamentView) -> Row:
    return [] if view.over or view.terms.is_practice else [Button("Side game", route("side-game", view.id))]
