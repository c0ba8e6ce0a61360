"""A table in words. They are enough to play from, with no picture."""

from collections.abc import Mapping

from bot.engine.cards import UNKNOWN, show
from bot.engine.chips import chips, signed
from bot.engine.record import Record
from bot.history import story
from bot.services.table.state import CloseCause, PauseCause
from bot.services.table.view import HandView, Hold, SeatView, Summary, TableView
from bot.ui.render import text

ALT_TEXT_LENGTH = 1_024
_SHORT_NAME = 14

PAUSED: dict[PauseCause, str] = {
    "host": "Paused.",
    "downtime": "Paused, because the bot was down for a while.",
    "access": "Paused, because Discord would not let me post. An admin can check my permissions.",
    "fault": "Paused, because something went wrong on my side.",
    "absent": "Paused, because everybody is away. Press I'm back to play on.",
}
_CLOSED: dict[CloseCause, str] = {
    "host": "The table is closed",
    "empty": "The table is closed, since everybody has left",
    "idle": "The table is closed, since nobody was playing",
    "lost": "The table is closed",
    "broken": "This table has broken up, and its players have moved",
    "over": "The tournament is over",
}
_HOLDS: dict[Hold, str] = {
    "break": "The tournament is taking a break.",
    "hand-for-hand": "Hand for hand: waiting for the other tables.",
    "balance": "Waiting for the tables to be evened out.",
    "rebuy": "One player is left, and wins unless somebody rebuys.",
}


def table_text(view: TableView, deadline: float, chances: Mapping[int, float]) -> str:
    """If it is too long for a message, names are cut first, and then the oldest actions."""
    for longest in (text.NAME_LENGTH, 12, 6):
        top, actions, bottom = _parts(view, deadline, chances, longest)
        spare = text.MESSAGE_LENGTH - text.length("\n".join(top + bottom)) - 1
        if spare > text.length("\n".join(actions)) or (longest < text.NAME_LENGTH and spare > 0):
            break
    while actions and text.length("\n".join(actions)) > spare:
        rest = actions[0].partition(", ")[2]
        actions[:1] = [f"-# … {rest}"] if rest else []
    return "\n".join(
        [
            text.fitted(top + actions + bottom[:-1], text.MESSAGE_LENGTH - text.length(bottom[-1]) - 1),
            bottom[-1],
        ]
    )


def _parts(
    view: TableView, deadline: float, chances: Mapping[int, float], longest: int
) -> tuple[list[str], list[str], list[str]]:
    top, actions, bottom = [_heading(view)], [], []
    if view.previous:
        top.append(f"-# Last hand: {'; '.join(_outcome(view.previous, longest)[:3])}")
    if view.voided is not None:
        top.append("-# A hand was called off, and everybody has the chips that they began it with.")
    short = min(longest, _SHORT_NAME)
    if view.high_cards and not (view.hand and view.hand.record.street):
        drawn = ", ".join(f"{text.name(person, short)} {text.cards([card])}" for person, card in view.high_cards)
        top.append(f"-# High card for the button: {drawn}")
    top += [_seat(view, seat, chances, longest) for seat in view.seats]
    if hand := view.hand:
        record = hand.record
        actions = [f"-# {line}" for line in story.streets(record, [text.name(p, short) for p in hand.people])]
        bottom.append((f"Board: **{text.cards(record.board)}** · " if record.board else "") + _pot(record))
        bottom += [f"🏆 **{line}**" for line in _outcome(hand, longest)]
    elif view.status == "waiting":
        clock = f"{text.duration(view.clock)} a turn" if view.clock else "no clock"
        top.insert(1, f"-# Buy-in {chips(view.buy_in)} · {view.max_seats} seats · {clock} · cards come by DM")
    return top, actions, [*bottom, _status(view, deadline)]


def _heading(view: TableView) -> str:
    parts = [f"**{story.title(view.rules)}**"]
    if view.format.mix:
        parts = [view.format.mix.name, *parts] if view.hand else [f"**{view.format} {view.stakes}**"]
    if view.hand:
        parts.append(f"hand #{view.hand.number}")
    if view.tournament:
        parts.append(f"table {view.number}, level {view.tournament.level}")
    if view.policy.label:
        parts.append(view.policy.label)
    return " · ".join(parts)


def _outcome(hand: HandView, longest: int) -> list[str]:
    return story.outcome(hand.record, [text.name(person, longest) for person in hand.people])


def _pot(record: Record) -> str:
    pots = [chips(pot.amount) for pot in record.pots]
    sides = f" (main pot {pots[0]}, side pot {' and '.join(pots[1:])})" if pots[1:] else ""
    return f"Pot: **{chips(record.pot)}**{sides}"


def _seat(view: TableView, seat: SeatView, chances: Mapping[int, float], longest: int) -> str:
    notes = ["button"] if seat.button else []
    if view.hand and seat.index is not None:
        notes += _in_hand(view.hand.record, seat.index, chances)
    elif view.status == "playing" and seat.stack and not seat.sitting_out:
        notes.append("waiting for a hand")
    if seat.person.id == view.host.id and not view.hand and not view.tournament:
        notes.append("host")
    if view.is_broke(seat):
        notes.append("out" if view.tournament else "out of chips")
    elif view.status != "closed" and (seat.gone or seat.leaving or seat.sitting_out):
        notes.append("left" if seat.gone else "leaving" if seat.leaving else "sitting out")
    if seat.adding:
        notes.append(f"adding {chips(seat.adding)}")
    marker = "▸ " if view.actor and view.actor.id == seat.person.id else ""
    return " · ".join([f"{marker}**{text.name(seat.person, longest)}** {chips(seat.stack)}", *notes])


def _in_hand(record: Record, index: int, chances: Mapping[int, float]) -> list[str]:
    holding = record.holdings[index]
    if holding.folded:
        return ["folded"]
    notes = [f"bet {chips(holding.bet)}"] if holding.bet else []
    if not holding.stack and not record.over:
        notes.append("all in")
    if drawn := [str(len(e.cards)) for e in record.events if e.kind == "draw" and e.player == index]:
        notes.append("stood pat" if drawn == ["0"] else f"drew {', '.join(drawn)}")
    if seen := [card for card in record.cards(index) if card != UNKNOWN]:
        notes.append(text.cards(seen))
    if index in chances:
        notes.append(f"{chances[index]:.0%} to win")
    elif holding.name:
        notes.append(holding.name)
    return notes


def _status(view: TableView, deadline: float) -> str:
    if view.status == "closed":
        back = ", and its chips are back in bankrolls." if view.policy.uses_bankrolls else "."
        if view.tournament and view.closing == "over" and view.tournament.home != view.channel:
            back = f": see <#{view.tournament.home}>."
        return _CLOSED[view.closing or "host"] + back
    if view.paused:
        return f"⏸️ {PAUSED[view.paused]}"
    closing = " · last hand" if view.closing else ""
    if view.actor:
        task = "pick the game" if view.status == "choosing" else "act" if view.options else "draw"
        clock = ""
        if view.clock and view.actor.user:
            clock = f" · {'time bank' if view.time_bank == 'running' else 'time'} runs out {text.moment(deadline)}"
        return f"{text.mention(view.actor)} to {task}{clock}{closing}"
    if view.status == "playing":
        return f"All in: dealing the rest…{closing}"
    if view.tournament and view.tournament.hold:
        return _HOLDS[view.tournament.hold] + (
            f" It ends {text.moment(view.tournament.until)}." if view.tournament.until else ""
        )
    if view.status == "between":
        return "-# The next hand follows by itself."
    ready = [seat for seat in view.seats if seat.stack and not seat.gone and not seat.sitting_out]
    return (
        "Press **Deal** when everybody is in."
        if len(ready) > 1
        else "Waiting for players: press **Join**, then **Deal**."
    )


def alt_text(view: TableView) -> str:
    parts = [f"A poker table: {story.title(view.rules)}"]
    if view.hand:
        record = view.hand.record
        parts += [f"Board {show(record.board)}"] * bool(record.board) + [f"Pot {chips(record.pot)}"]
        parts += story.outcome(record, [person.name for person in view.hand.people])
    if view.actor:
        parts.append(f"It is {view.actor.name}'s turn")
    parts.append(", ".join(f"{seat.person.name} has {chips(seat.stack)}" for seat in view.seats))
    return ". ".join(parts)[: ALT_TEXT_LENGTH // 2]  # Whatever the names, it cannot count as more than double.


def summary_text(summary: Summary) -> str:
    biggest = f"the biggest pot was {chips(summary.biggest_pot)}, won by {text.names(summary.won_by)}"
    lines = [
        f"**{text.name(who)}** {signed(net)} · bought in for {chips(bought)}" for who, bought, net in summary.players
    ]
    return text.fitted([f"**The night's summary**\n{text.count(summary.hands, 'hand')} dealt; {biggest}.", *lines])
