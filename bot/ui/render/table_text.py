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
from bot.ui.render import extras_text, picker, seat_text, text
from bot.words import N_, _, listed, ngettext, percent, pgettext

PAUSED: dict[PauseCause, str] = {
    "host": N_("Paused."),
    "downtime": N_("Paused, because the bot was down for a while."),
    "access": N_("Paused, because Discord would not let me post. An admin can check my permissions."),
    "fault": N_("Paused, because something went wrong on my side."),
    "absent": N_("Paused, because everybody is away. Press I'm back to play on."),
    "resuming": N_("Play goes on in half a minute, or once everybody has pressed I'm back."),
}
VOIDED = N_("A hand was called off, and everybody has the chips that they began it with.")
PAUSES_LATER = N_("A hand is paused only once, so play stops when this one ends.")
_CLOSED: dict[CloseCause, str] = {
    "host": N_("The table is closed."),
    "empty": N_("The table is closed, since everybody has left."),
    "idle": N_("The table is closed, since nobody was playing."),
    "lost": N_("The table is closed."),
    "broken": N_("This table has broken up, and its players have moved."),
    "over": N_("The tournament is over."),
    "cancelled": N_("The tournament was cancelled, and every buy-in refunded."),
}
_CLOSED_IN_PRACTICE: dict[CloseCause, str] = _CLOSED | {"cancelled": N_("The tournament was cancelled.")}
_CLOSED_FOR_CASH: dict[CloseCause, str] = {
    "host": N_("The table is closed, and its chips are back in bankrolls."),
    "empty": N_("The table is closed, since everybody has left, and its chips are back in bankrolls."),
    "idle": N_("The table is closed, since nobody was playing, and its chips are back in bankrolls."),
    "lost": N_("The table is closed, and its chips are back in bankrolls."),
}
_CLOSED_IN_A_THREAD: dict[CloseCause, str] = {
    "over": N_("The tournament is over: see {channel}."),
    "cancelled": N_("The tournament was cancelled, and every buy-in refunded: see {channel}."),
}
_TASKS = {
    "act": N_("{name} to act"),
    "draw": N_("{name} to draw"),
    "throw": N_("{name} to throw"),
    "pick the game": N_("{name} to pick the game"),
}
_UNSEEN = N_("Only computers are left at this table, so they play on unseen.")
_HOLDS: dict[Hold, str] = {
    "break": N_("The tournament is taking a break."),
    "hand-for-hand": N_("Hand for hand: waiting for the other tables."),
    "balance": N_("Waiting for the tables to be evened out."),
    "rebuy": N_("One player is left, and wins unless somebody rebuys."),
    "last rebuys": N_("Play waits for the last rebuys."),
    "pace": _UNSEEN,
    "vote": N_("Play waits for a decision: see `/tournament status`."),
}
_HOLDS_IN_PRACTICE: dict[Hold, str] = _HOLDS | {"rebuy": N_("The tournament is waiting for a rebuy.")}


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
    top = [heading_line(view), *seat_text.next_terms(view)]
    if view.previous:
        top.append("-# " + _("Last hand: {wins}", wins="; ".join(first_wins(outcome(view.previous, longest), 3))))
    if view.voided is not None:
        top.append(f"-# {_(VOIDED)}")
    short = min(longest, text.SHORT_NAME)
    if view.high_cards and not (view.hand and view.hand.record.street):
        drawn = ", ".join(f"{text.name(person, short)} {text.cards([card])}" for person, card in view.high_cards)
        top.append("-# " + _("High card for the button: {cards}", cards=drawn))
    top += picker.lines(view)
    top += [_seat(view, seat, chances, longest) for seat in view.seats]
    if not view.hand and view.status == "waiting":
        top.insert(1, terms_line(view))
    return top


def terms_line(view: TableView) -> str:
    clock = text.turn_length(view.clock)
    terms = [
        _("Buy-in {buy_in}", buy_in=chips(view.terms.buy_in)),
        _("{max_seats} seats", max_seats=view.max_seats),
        clock,
        *extras_text.names(view.format.extras),
    ]
    if view.terms.role:
        terms.append(_("only for <@&{role}>", role=view.terms.role))
    return "-# " + " · ".join([*terms, _("cards come by DM")])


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
        parts.append(_("hand #{number}", number=view.hand.number))
    if view.tournament:
        parts.append(_("table {number}, level {level}", number=view.number, level=view.tournament.level))
    if view.policy.label:
        parts.append(_(view.policy.label))
    elif view.policy.uses_bankrolls and view.status != "closed" and (view.hand or view.status != "waiting"):
        parts.append(_("buy-in {buy_in}", buy_in=chips(view.terms.buy_in)))  # Join and Rebuy take that much.
    return " · ".join(parts)


def outcome(hand: HandView, longest: int, brief: bool = False) -> list[str]:
    record, names = hand.record, [text.name(person, longest) for person in hand.people]
    return story.outcome(record, names, brief)


def first_wins(wins: list[str], most: int) -> list[str]:
    """Those that are left out are counted."""
    return [*wins[:most], ngettext("And {n} more win", "And {n} more wins", len(wins) - most)] if wins[most:] else wins


def board_lines(record: Record) -> list[str]:
    labels = [_("Board")] if record.second_board is None else [_("First board"), _("Second board")]
    boards = zip(labels, record.boards, strict=True)
    return [f"{label}: **{text.cards(board, record.game.wild)}**" for label, board in boards if board]


def pot_lines(record: Record) -> list[str]:
    """The pot shares the last board's line."""
    boards = board_lines(record)
    return [*boards[:-1], " · ".join([*boards[-1:], _("Pot: **{pot}**", pot=chips(record.pot))])]


def _side_pots(record: Record) -> str:
    pots = [chips(pot.amount) for pot in record.pots]
    return " " + _("(main pot {main}, side pot {side})", main=pots[0], side=listed(pots[1:])) if pots[1:] else ""


def _seat(view: TableView, seat: SeatView, chances: Mapping[int, float], longest: int) -> str:
    notes = [pgettext("seat", "button")] if seat.button else []
    if view.hand and seat.index is not None:
        notes += _in_hand(view.hand.record, seat.index, chances)
    elif view.status == "playing" and seat.stack and not seat.sitting_out:
        notes.append(_("waiting for a hand"))
    if seat.person.id == view.host.id and not view.hand and not view.tournament:
        notes.append(pgettext("seat", "host"))
    if view.is_broke(seat):
        notes.append(pgettext("seat", "out") if view.tournament else _("out of chips"))
    elif view.status != "closed" and (absence := _absence(seat)):
        notes.append(absence)
    if seat.adding:
        notes.append(_("adding {amount}", amount=chips(seat.adding)))
    marker = "▸ " if view.actor and view.actor.id == seat.person.id else ""
    return " · ".join([f"{marker}**{text.name(seat.person, longest)}** {chips(seat.stack)}", *notes])


def _absence(seat: SeatView) -> str:
    if seat.gone:
        return pgettext("seat", "left")
    if seat.leaving:
        return pgettext("seat", "leaving")
    return _("sitting out") if seat.sitting_out else ""


def _in_hand(record: Record, index: int, chances: Mapping[int, float]) -> list[str]:
    holding = record.holdings[index]
    if holding.folded:
        return (
            [pgettext("seat", "folded"), _("showed {cards}", cards=cards_seen(record, index))]
            if holding.shown
            else [pgettext("seat", "folded")]
        )
    notes = [_("bet {amount}", amount=chips(holding.bet))] if holding.bet else []
    if record.mucked(index):
        notes.append(pgettext("seat", "mucked"))
    if not holding.stack and not record.over:
        notes.append(_("all in"))
    if draws := record.draws(index):
        notes.append(_("stood pat") if draws == [0] else _("drew {counts}", counts=", ".join(map(str, draws))))
    if seen := cards_seen(record, index):
        notes.append(seen)
    if extra := extra_cards(record, index):
        notes.append(extra)
    if index in chances:
        notes.append(_chance(record, percent(chances[index])))
    elif holding.name:
        notes.append(story.shown_hand(record, index))
    return notes


def _chance(record: Record, chance: str) -> str:
    if record.second_board is None:
        return _("{chance} to win", chance=chance)
    is_first = len(record.board) < record.game.board_size
    return (
        _("{chance} to win the first board", chance=chance)
        if is_first
        else _("{chance} to win the second board", chance=chance)
    )


def extra_cards(record: Record, index: int) -> str:
    """Those that a player has earned, for as long as they lie face down."""
    holding = record.holdings[index]
    earned = sum(rank_of(card) == record.game.bonus for card in holding.up)
    return ngettext("{n} extra card", "{n} extra cards", earned) if earned and not holding.shown else ""


def cards_seen(record: Record, index: int) -> str:
    return text.cards(face_up(record, index), record.game.wild)


def face_up(record: Record, index: int) -> Cards:
    """A draw hand is sorted, as a player would lay it down."""
    seen = [card for card in record.cards(index) if card != UNKNOWN]
    return tuple(sorted(seen, reverse=True) if record.game.has_draws else seen)


def status_line(view: TableView, deadline: float) -> str:
    if view.status == "closed":
        return _closed(view)
    if view.paused == "resuming" and view.tournament:
        return "⏸️ " + _(
            "Play goes on {when}, or once everybody has pressed **I'm back**.",
            when=text.moment(view.tournament.until or 0),
        )
    if view.paused:
        return f"⏸️ {_(PAUSED[view.paused])}" + (f" {closing_text(view)}" if view.closing else "")
    closing = " · " + _("last hand") if view.closing else " · " + _("pausing after this hand") if view.pausing else ""
    if view.actor:
        # Not a mention: one that pings nobody can read "unknown-user".
        return _(_TASKS[view.task], name=f"**{text.name(view.actor)}**") + _clock(view, deadline) + closing
    if view.to_agree:
        return extras_text.run_twice_question(view, deadline) + closing
    if view.status == "playing":
        return _("All in: dealing the rest…") + closing
    if view.tournament and view.tournament.hold:
        hold, until = (
            _((_HOLDS_IN_PRACTICE if view.policy.is_practice else _HOLDS)[view.tournament.hold]),
            view.tournament.until,
        )
        return f"{hold} " + _("It ends {when}.", when=text.moment(until)) if until else hold
    coming = extras_text.before_the_deal(view)
    if view.status == "between":
        return _(_UNSEEN) if view.has_only_computers else f"-# {_('The next hand follows by itself.')} {coming}".strip()
    seated = [seat for seat in view.seats if not seat.gone]
    if len(view.ready) > 1 and any(seat.person.user for seat in view.ready):
        return " ".join([_("Press **Deal** when everybody is in."), coming]).strip()
    if any(not seat.stack for seat in seated):
        return _("Waiting for a **Rebuy** or another player, then **Deal**.")
    if any(seat.sitting_out for seat in seated):
        return _("Waiting for **I'm back** or another player, then **Deal**.")
    return _("Waiting for players: **Join** takes a seat, then **Deal** starts the game.")


def _clock(view: TableView, deadline: float) -> str:
    """A timestamp does not count down on a phone, so the length is given too."""
    if not (view.turn_seconds and view.actor and view.actor.user):
        return ""
    time, when = text.duration(view.turn_seconds), text.moment(deadline)
    if view.time_bank == "running":
        return " · " + _("{time} time bank runs out {when}", time=time, when=when)
    return " · " + _("{time} clock runs out {when}", time=time, when=when)


def _closed(view: TableView) -> str:
    cause, home = view.closing or "host", view.tournament.home if view.tournament else view.channel
    if view.policy.uses_bankrolls:
        return _(_CLOSED_FOR_CASH[cause])
    if view.policy.is_practice:
        return _(_CLOSED_IN_PRACTICE[cause])
    if home != view.channel and cause in _CLOSED_IN_A_THREAD:
        return _(_CLOSED_IN_A_THREAD[cause], channel=f"<#{home}>")
    return _(_CLOSED[cause])


def closing_text(view: TableView) -> str:
    if view.status == "closed":
        return _("The table is closed.")
    if view.paused:
        return _("The table closes when this hand ends: press **Resume** to play it out.")
    return _("The table closes when this hand ends.")


def resumed_text(paused: PauseCause | None, was_barred: bool) -> str:
    """The answer to `resume`, which can end one pause and find cause for another."""
    if paused and paused != "resuming":
        return _(PAUSED[paused])
    if was_barred:
        return _("Trying again. If Discord still refuses me, play pauses again.")
    return _("The pause ends in half a minute.") if paused else _("Play goes on.")
