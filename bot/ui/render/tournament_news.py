"""What a tournament announces as it goes."""

from collections.abc import Sequence

from bot.engine.chips import chips
from bot.services.common.people import Person
from bot.services.common.scheduler import DAY
from bot.services.tournament.state import BREAK_SECONDS
from bot.services.tournament.view import News, TournamentView
from bot.ui.message import Button, Message, Row, route
from bot.ui.render import schedule_text, text, vote_text
from bot.ui.render.tournament_text import (
    calling,
    level_stakes,
    places,
    rebuy_button,
    rebuy_terms,
    register_button,
    why_paused,
)

_PAUSE_IN_WORDS = {DAY: "a day", 3 * DAY: "three days", 7 * DAY: "seven days"}


def must_wait(view: TournamentView, item: News) -> bool:
    """Whether it speaks of a thread that is still to be made."""
    if item.kind == "started":
        return view.lacks_a_thread
    return item.table in view.tables and view.tables[item.table].channel is None


def messages(view: TournamentView, item: News, here: int) -> list[Message]:
    """For the channel `here`. There are none if it has stopped being true."""
    if item.table is not None:
        return _directions(view, item, item.table, here)
    by = f" by {text.name(item.by)}" if item.by else ""
    name, long_pause = schedule_text.called(view), _PAUSE_IN_WORDS[view.terms.longest_pause]
    match item.kind:
        case "reminder":
            return calling(item.people, f"{name} starts {text.moment(view.terms.starts_at or 0)}.")
        case "role call":
            call = f"{name} starts {text.moment(view.terms.starts_at or 0)}. Registered so far: {len(view.entrants)}."
            return [schedule_text.to_the_role(view, Message(call, [[register_button(view)]]))]
        case "rescheduled":
            return calling(item.people, schedule_text.rescheduled(view, by))
        case "missed":
            return calling(item.people, schedule_text.missed(view))
        case "started":
            return [] if view.over else calling(item.people, _begun(view, in_channel=bool(item.people)))
        case "rebuy" | "last rebuy":
            left = "one player is left" if len(view.runners) == 1 else "only computers are left"
            why = "You are out of chips" + (f", and {left}." if item.kind == "last rebuy" else ".")
            buttons = [rebuy_button(view), *(_side_game(view) if item.kind == "rebuy" else [])]
            offer = calling(item.people, f"{why} {rebuy_terms(view, view.at)}", buttons)
            return offer if view.takes_rebuys else []
        case "out":
            return _out(view, item.people)
        case "rebuys closed":
            return _out(view, item.people, "Rebuys are closed. ") or [Message("Rebuys are closed.")]
        case "vote":
            vote = view.vote
            return calling(item.people, vote_text.proposal(view, vote), vote_text.buttons(view, vote)) if vote else []
        case "deal asked":
            return [Message(vote_text.asked(view, view.deal))] if view.deal and not view.vote else []
        case "vote declined" if item.by:
            return [Message(f"{text.name(item.by)} declined, so the tournament goes on.")]
        case "no-show":
            return _taken_out(view, item.people, "they never came")
        case "never moved":
            return _taken_out(view, item.people, f"play stopped for {long_pause} before their first move")
        case "paused" if not by:
            return calling(_cut_off(view) if here == view.channel else [], why_paused(view))
        case "resumed" if view.paused or view.lacks_a_thread:
            return []
        case "abandoned" if view.terms.is_practice:
            return [Message("Nobody has played for a day, so those still in are placed by their stacks.")]
        case "too few" if view.terms.is_practice and not any(person.user for person in view.entrants):
            return [Message("The tournament did not start, since only computers were registered.")]
        case "too few" if len(view.entrants) >= 2:
            return [Message("Nobody started the tournament in time.")]
    words = {
        "level": f"**Level {view.level}**: {level_stakes(view.terms, view.level)}, from the next hand.",
        "break": f"A break of {text.duration(BREAK_SECONDS)}: play goes on {text.moment(view.break_until or 0)}.",
        "registration closed": "Late registration is closed.",
        "bubble": "The next player out is the last without a prize, so play is hand for hand.",
        "queued": f"Every seat is taken, so {text.names(item.people)} will be called when there is one.",
        "removed": f"{text.names(item.people)} was removed from the tournament{by}.",
        "paused": f"The tournament was paused{by}.",
        "resumed": f"The tournament was resumed{by}.",
        "abandoned": f"Nobody has played for {long_pause}, so the prizes that were left are shared by the stacks.",
        "vote expired": "Not everybody accepted in time, so the tournament goes on.",
        "vote lapsed": "The vote on cancelling is off, because an all-in, an exit or an entry has changed things.",
        "deal lapsed": "The deal is off, because an exit or an entry has changed things.",
        "deal agreed": "Everybody accepted the deal, so those still in are placed by their stacks.",
        "too few": "The tournament did not start in time with at least two players.",
        "long missed": "I was offline when the tournament was to start, and for days afterwards.",
        "repeat stopped": f"{name} was stopped from repeating{by}.",
        "only computers": "Only computers are left, so they are placed by their stacks.",
        "too few left": "Fewer than two players are left, so the tournament cannot go on.",
    }
    return [Message(words[item.kind])]


def rebought(view: TournamentView) -> str:
    paid = f" for {chips(view.terms.buy_in)} from your bankroll" if view.terms.buy_in else ""
    return f"You are back in, with {chips(view.terms.stack)} tournament chips{paid}."


def _begun(view: TournamentView, in_channel: bool) -> str:
    if not view.terms.is_practice:
        return "The tournament has begun." + ("" if in_channel else " Each table has a thread here.")
    words = ["The practice tournament has begun."]
    if not in_channel:
        words.append("Each table with a person at it has a thread here.")
    if any(table.has_only_computers for table in view.tables.values()):
        words.append("Tables of only computers play unseen: `/tournament status` has their stacks.")
    return " ".join([*words, "On your turn, **My cards** has a **Hint**."])


def _taken_out(view: TournamentView, people: Sequence[Person], why: str) -> list[Message]:
    refund = " The buy-in is refunded." if view.terms.buy_in else ""
    groups = text.packed([text.name(person) for person in people], text.MESSAGE_LENGTH // 2, ", ")
    return [Message(f"Taken out, because {why}: {names}.{refund}") for names in groups]


def _cut_off(view: TournamentView) -> list[Person]:
    """Those whose table may be unable to tell them of a pause: it has no thread, or the bot cannot post there."""
    seated = [(each.person, view.tables[each.table].channel) for each in view.runners if each.table]
    if view.paused == "access" and not view.lacks_a_thread:
        return [person for person, channel in seated if channel != view.channel]
    return [person for person, channel in seated if channel is None]


def _directions(view: TournamentView, item: News, table: int, here: int) -> list[Message]:
    seated = {each.person.id for each in view.runners if each.table == table}
    if table not in view.tables or any(person.id not in seated for person in item.people):
        return []
    channel = view.tables[table].channel
    if channel == here:
        words = "This is the final table." if item.kind == "final table" else "You have a seat at this table."
        return calling(item.people, words)
    which = {"moved": "Your new table", "seated": "Your table", "final table": "The final table"}[item.kind]
    return calling(item.people, f"{which} is in <#{channel}> ([go there]({text.link(view.guild, channel)})).")


def _out(view: TournamentView, people: Sequence[Person], preface: str = "") -> list[Message]:
    if view.places_may_change:
        parts, ending = [text.name(person) for person in people], " Places are settled when registration closes."
    else:
        parts, ending = places([each for each in view.placed if each.person in people]), ""
    room = text.MESSAGE_LENGTH - text.length(f"{preface}Out: .{ending}")
    return [Message(f"{preface}Out: {some}.{ending}", [_side_game(view)]) for some in text.packed(parts, room, "; ")]


def _side_game(view: TournamentView) -> Row:
    return [] if view.over or view.terms.is_practice else [Button("Side game", route("side-game", view.id))]
