"""A table in words. They are enough to play from, with no picture."""

from collections.abc import Mapping

from bot.engine.cards import UNKNOWN, Cards, rank_of
from bot.engine.chips import chips
from bot.engine.record import Record
from bot.game.table.state import CloseCause, PauseCause
from bot.game.tournament.hands import Hold
from bot.history import story
from bot.history.stages import stages
from bot.services.views.table import HandView, SeatView, TableView
from bot.ui.render import extras_text, picker, text
from bot.words import _

PAUSED: dict[PauseCause, str] = {
    "host": "Paused.",
    "downtime": "Paused, because the bot was down for a while.",
    "access": "Paused, because Discord would not let me post. An admin can check my permissions.",
    "fault": "Paused, because something went wrong on my side.",
    "absent": "Paused, because everybody is away. Press I'm back to play on.",
    "resuming": "Play goes on in half a minute, or once everybody has pressed I'm back.",
}
VOIDED = "-# A hand was called off, and everybody has the chips that they began it with."
PAUSES_LATER = "A hand is paused only once, so play stops when this one ends."
_CLOSED: dict[CloseCause, str] = {
    "host": "The table is closed",
    "empty": "The table is closed, since everybody has left",
    "idle": "The table is closed, since nobody was playing",
    "lost": "The table is closed",
    "broken": "This table has broken up, and its players have moved",
    "over": "The tournament is over",
    "cancelled": "The tournament was cancelled, and every buy-in refunded",
}
_CLOSED_IN_PRACTICE: dict[CloseCause, str] = _CLOSED | {"cancelled": "The tournament was cancelled"}
_UNSEEN = "Only computers are left at this table, so they play on unseen."
_HOLDS: dict[Hold, str] = {
    "break": "The tournament is taking a break.",
    "hand-for-hand": "Hand for hand: waiting for the other tables.",
    "balance": "Waiting for the tables to be evened out.",
    "rebuy": "One player is left, and wins unless somebody rebuys.",
    "pace": _UNSEEN,
    "vote": "Play waits for a decision: see `/tournament status`.",
}
_HOLDS_IN_PRACTICE: dict[Hold, str] = _HOLDS | {"rebuy": "The tournament is waiting for a rebuy."}


def table_text(view: TableView, deadline: float, chances: Mapping[int, float]) -> str:
    """If it is too long for a message, names are cut first, and then the oldest actions."""
    for longest in (text.NAME_LENGTH, 12, 6):
        top, bottom, status = _top(view, chances, longest), _bottom(view, longest), status_line(view, deadline)
        spare = text.MESSAGE_LENGTH - text.length("\n".join([*top, *bottom, status]))
        actions, all_fit = latest_actions(view.hand, min(longest, text.SHORT_NAME), spare)
        names_are_cut = longest < text.NAME_LENGTH
        if spare > 1 and (all_fit or names_are_cut):
            break
    above = text.fitted(top + actions + bottom, text.MESSAGE_LENGTH - text.length(status) - 1)
    return f"{above}\n{status}"


def latest_actions(hand: HandView | None, longest: int, room: int) -> tuple[list[str], bool]:
    """A line for each stage, as far back as there is room, and whether that is all of them."""
    if not hand:
        return [], True
    record, names = hand.record, [text.name(person, longest) for person in hand.people]
    lines: list[str] = []
    for stage in reversed(stages(record)):
        said, used = [], 0  # The latest first, and read only until they overflow.
        for action in story.said_backwards(record, stage, names):
            said.append(action)
            used += text.length(action) + len(", ")
            if used > room:
                break
        if not said:
            continue
        line = f"-# {stage.name}: {', '.join(reversed(said))}"
        if text.length(line) >= room:
            return _end_of_street(said, room) + lines, False
        lines.insert(0, line)
        room -= text.length(line) + 1
    return lines, True


def _end_of_street(latest_first: list[str], room: int) -> list[str]:
    """A line of the last actions, if any fit. At least one is left out, so that the dots are true."""
    for kept in range(len(latest_first) - 1, 0, -1):
        line = f"-# … {', '.join(reversed(latest_first[:kept]))}"
        if text.length(line) < room:
            return [line]
    return []


def _top(view: TableView, chances: Mapping[int, float], longest: int) -> list[str]:
    top = [heading_line(view)]
    if view.previous:
        top.append(f"-# Last hand: {'; '.join(first_wins(outcome(view.previous, longest), 3))}")
    if view.voided is not None:
        top.append(VOIDED)
    short = min(longest, text.SHORT_NAME)
    if view.high_cards and not (view.hand and view.hand.record.street):
        drawn = ", ".join(f"{text.name(person, short)} {text.cards([card])}" for person, card in view.high_cards)
        top.append(f"-# High card for the button: {drawn}")
    top += picker.lines(view)
    top += [_seat(view, seat, chances, longest) for seat in view.seats]
    if not view.hand and view.status == "waiting":
        top.insert(1, terms_line(view))
    return top


def terms_line(view: TableView) -> str:
    clock = f"{text.duration(view.clock)} a turn" if view.clock else "no clock"
    terms = [f"Buy-in {chips(view.buy_in)}", f"{view.max_seats} seats", clock, *extras_text.names(view.format.extras)]
    if view.role:
        terms.append(f"only for <@&{view.role}>")
    return f"-# {' · '.join(terms)} · cards come by DM"


def _bottom(view: TableView, longest: int) -> list[str]:
    if not view.hand:
        return []
    record = view.hand.record
    *boards, pot = pot_lines(record)
    return [*boards, pot + _side_pots(record), *(f"🏆 **{line}**" for line in outcome(view.hand, longest))]


def heading_line(view: TableView) -> str:
    parts = [f"**{story.title(view.rules, view.hand.record if view.hand else None)}**"]
    if view.format.mix:
        parts = [view.format.mix.name, *parts] if view.hand else [f"**{view.format} {view.stakes}**"]
    if view.hand:
        parts.append(f"hand #{view.hand.number}")
    if view.tournament:
        parts.append(f"table {view.number}, level {view.tournament.level}")
    if view.policy.label:
        parts.append(_(view.policy.label))
    elif view.policy.uses_bankrolls and view.status != "closed" and (view.hand or view.status != "waiting"):
        parts.append(f"buy-in {chips(view.buy_in)}")  # Join and Rebuy take that much.
    return " · ".join(parts)


def outcome(hand: HandView, longest: int, brief: bool = False) -> list[str]:
    record, names = hand.record, [text.name(person, longest) for person in hand.people]
    return story.outcome(record, names, brief)


def first_wins(wins: list[str], most: int) -> list[str]:
    """Those that are left out are counted."""
    return [*wins[:most], f"And {text.count(len(wins) - most, 'more win')}"] if wins[most:] else wins


def board_lines(record: Record) -> list[str]:
    labels = ["Board"] if record.second_board is None else [name.capitalize() for name in story.BOARD_NAMES]
    boards = zip(labels, record.boards, strict=True)
    return [f"{label}: **{text.cards(board, record.game.wild)}**" for label, board in boards if board]


def pot_lines(record: Record) -> list[str]:
    """The pot shares the last board's line."""
    boards = board_lines(record)
    return [*boards[:-1], " · ".join([*boards[-1:], f"Pot: **{chips(record.pot)}**"])]


def _side_pots(record: Record) -> str:
    pots = [chips(pot.amount) for pot in record.pots]
    return f" (main pot {pots[0]}, side pot {' and '.join(pots[1:])})" if pots[1:] else ""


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
    elif view.status != "closed" and (absence := _absence(seat)):
        notes.append(absence)
    if seat.adding:
        notes.append(f"adding {chips(seat.adding)}")
    marker = "▸ " if view.actor and view.actor.id == seat.person.id else ""
    return " · ".join([f"{marker}**{text.name(seat.person, longest)}** {chips(seat.stack)}", *notes])


def _absence(seat: SeatView) -> str:
    if seat.gone:
        return "left"
    if seat.leaving:
        return "leaving"
    return "sitting out" if seat.sitting_out else ""


def _in_hand(record: Record, index: int, chances: Mapping[int, float]) -> list[str]:
    holding = record.holdings[index]
    if holding.folded:
        return ["folded", f"showed {cards_seen(record, index)}"] if holding.shown else ["folded"]
    notes = [f"bet {chips(holding.bet)}"] if holding.bet else []
    if record.mucked(index):
        notes.append("mucked")
    if not holding.stack and not record.over:
        notes.append("all in")
    if draws := record.draws(index):
        notes.append("stood pat" if draws == [0] else f"drew {', '.join(map(str, draws))}")
    if seen := cards_seen(record, index):
        notes.append(seen)
    if extra := extra_cards(record, index):
        notes.append(extra)
    if index in chances:
        notes.append(f"{chances[index]:.0%} to win{_board_being_dealt(record)}")
    elif holding.name:
        notes.append(story.shown_hand(record, index))
    return notes


def _board_being_dealt(record: Record) -> str:
    if record.second_board is None:
        return ""
    first, second = story.BOARD_NAMES
    return f" the {first if len(record.board) < record.game.board_size else second}"


def extra_cards(record: Record, index: int) -> str:
    """Those that a player has earned, for as long as they lie face down."""
    holding = record.holdings[index]
    earned = sum(rank_of(card) == record.game.bonus for card in holding.up)
    return text.count(earned, "extra card") if earned and not holding.shown else ""


def cards_seen(record: Record, index: int) -> str:
    return text.cards(face_up(record, index), record.game.wild)


def face_up(record: Record, index: int) -> Cards:
    """A draw hand is sorted, as a player would lay it down."""
    seen = [card for card in record.cards(index) if card != UNKNOWN]
    return tuple(sorted(seen, reverse=True) if record.game.has_draws else seen)


def status_line(view: TableView, deadline: float) -> str:
    if view.status == "closed":
        back = ", and its chips are back in bankrolls." if view.policy.uses_bankrolls else "."
        if view.tournament and view.closing in ("over", "cancelled") and view.tournament.home != view.channel:
            back = f": see <#{view.tournament.home}>."
        return (_CLOSED_IN_PRACTICE if view.policy.is_practice else _CLOSED)[view.closing or "host"] + back
    if view.paused == "resuming" and view.tournament:
        return f"⏸️ Play goes on {text.moment(view.tournament.until or 0)}, or once everybody has pressed **I'm back**."
    if view.paused:
        return f"⏸️ {PAUSED[view.paused]}" + (f" {closing_text(view)}" if view.closing else "")
    closing = " · last hand" if view.closing else " · pausing after this hand" if view.pausing else ""
    if view.actor:
        clock = ""
        if view.turn_seconds and view.actor.user:
            # A timestamp does not count down on a phone, so the length is given too.
            running = "time bank" if view.time_bank == "running" else "clock"
            clock = f" · {text.duration(view.turn_seconds)} {running} runs out {text.moment(deadline)}"
        # Not a mention: one that pings nobody can read "unknown-user".
        return f"**{text.name(view.actor)}** to {view.task}{clock}{closing}"
    if view.to_agree:
        return extras_text.run_twice_question(view, deadline) + closing
    if view.status == "playing":
        return f"All in: dealing the rest…{closing}"
    if view.tournament and view.tournament.hold:
        return (_HOLDS_IN_PRACTICE if view.policy.is_practice else _HOLDS)[view.tournament.hold] + (
            f" It ends {text.moment(view.tournament.until)}." if view.tournament.until else ""
        )
    coming = extras_text.before_the_deal(view)
    if view.status == "between":
        return _UNSEEN if view.has_only_computers else f"-# The next hand follows by itself.{coming}"
    seated = [seat for seat in view.seats if not seat.gone]
    if len(view.ready) > 1 and any(seat.person.user for seat in view.ready):
        return f"Press **Deal** when everybody is in.{coming}"
    if any(not seat.stack for seat in seated):
        return "Waiting for a **Rebuy** or another player, then **Deal**."
    if any(seat.sitting_out for seat in seated):
        return "Waiting for **I'm back** or another player, then **Deal**."
    return "Waiting for players: a friend presses **Join**, then you **Deal**."


def closing_text(view: TableView) -> str:
    if view.status == "closed":
        return "The table is closed."
    if view.paused:
        return "The table closes when this hand ends: press **Resume** to play it out."
    return "The table closes when this hand ends."


def resumed_text(paused: PauseCause | None, was_barred: bool) -> str:
    """The answer to `resume`, which can end one pause and find cause for another."""
    if paused and paused != "resuming":
        return PAUSED[paused]
    if was_barred:
        return "Trying again. If Discord still refuses me, play pauses again."
    return "The pause ends in half a minute." if paused else "Play goes on."
