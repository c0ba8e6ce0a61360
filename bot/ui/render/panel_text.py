"""`My cards`. It pushes the table off a phone's screen, so it must be enough to play from."""

from dataclasses import replace
from itertools import islice

from bot.engine.chips import chips
from bot.history import story
from bot.history.stages import stages
from bot.services.views.table import HandView, PrivateView, SeatView, TableView
from bot.services.views.tournament import TournamentView
from bot.ui.message import Button, Message, Row, Style, route
from bot.ui.render import extras_text, picker, seat_text, text
from bot.ui.render.controls import ahead_row, turn_rows
from bot.ui.render.private import card_lines, throw_ahead_row
from bot.ui.render.table_text import board_lines, cards_seen, extra_cards, face_up, first_wins
from bot.ui.render.tournament_text import rebuy_button, rebuy_terms
from bot.words import N_, _, pgettext

_ACTIONS_SHOWN = 4
_WINNERS_SHOWN = 4
_HEADING_LENGTH = 250
_YOUR_TURN = {
    "act": N_("Your turn."),
    "draw": N_("Your turn to draw."),
    "throw": N_("Your turn to throw."),
    "pick the game": N_("Your turn to pick the game."),
}


def headed(message: Message, view: TableView, table_message: int | None, until: float) -> Message:
    """It gives its own end, since a bot that is killed cannot come back to say so."""
    parts = [_("Hand #{number}", number=view.hand.number)] if view.hand else []
    parts += [
        text.to_the_table(text.link(view.guild, view.channel, table_message)),
        _("expires at {when}", when=text.moment(until, "t")),
    ]
    heading = "-# " + " · ".join(parts)
    return replace(message, text=f"{heading}\n{message.text}")


def last_words(view: TableView, hand: int | None) -> Message:
    """For a panel that will not be edited again. `hand` is the last that it showed."""
    if view.status == "closed":
        closed = _("This table has closed.") + (
            " " + _("See <#{home}> for the rest.", home=view.tournament.home) if view.tournament else ""
        )
        last = view.hand or view.previous
        return Message("\n".join([*(_last_hand(last) if last and last.record.over else []), closed]))
    expired = _("Hand #{number}: this view has expired.", number=hand) if hand else _("This view has expired.")
    return Message(f"-# {expired}", [[Button(pgettext("button", "My cards"), route("cards", view.id))]])


def interrupted(message: Message, view: TableView) -> Message:
    """For the player on turn as the bot stops. The buttons name their turn, so they can stay for when it is back."""
    assert view.hand
    heading = _(
        "Hand #{number}: **this view has expired**, as the bot stopped. Any button brings it back.",
        number=view.hand.number,
    )
    return replace(message, text=f"{heading}\n{message.text}")


def panel_message(
    view: TableView,
    player: int,
    cards: PrivateView | None,
    deadline: float,
    tournament: TournamentView | None,
    aside: str = "",
) -> Message:
    seat = next((seat for seat in view.seats if seat.person.id == player and not seat.gone), None)
    lines = _last_hand(view.previous) if view.previous else []
    if view.voided is not None and not view.hand:
        lines.append(_("The hand was called off, and everybody has the chips that they began it with."))
    if cards:
        lines += card_lines(cards)
    elif seat and seat.person in view.left_out:
        lines.append(picker.why_left_out(view))
    elif seat and seat.stack:
        lines.append(_("You have no cards yet. Your stack is {stack}.", stack=chips(seat.stack)))
    lines += _hand(view, view.hand, seat, cards) if view.hand else picker.lines(view)
    status, rows = _what_next(view, seat, cards, deadline) if seat else _unseated(view, player, tournament)
    status = f"{aside}\n{status}".strip()
    above = text.fitted(lines, text.MESSAGE_LENGTH - _HEADING_LENGTH - text.length(status))
    return Message(f"{above}\n{status}".strip(), rows, secret=True)


# What has happened


def _names(hand: HandView) -> list[str]:
    return [text.name(person, text.SHORT_NAME) for person in hand.people]


def _winners(hand: HandView) -> list[str]:
    record, names = hand.record, _names(hand)
    return first_wins(story.outcome(record, names), _WINNERS_SHOWN) or [_("{name} wins", name=names[record.live[0]])]


def _last_hand(hand: HandView) -> list[str]:
    record, names = hand.record, _names(hand)
    shown = [f"{names[i]} {cards_seen(record, i)}" for i, holding in enumerate(record.holdings) if holding.shown]
    board = [_("board {cards}", cards=text.cards(each, record.game.wild)) for each in record.boards if shown and each]
    return [
        " · ".join(
            [
                "-# " + _("Last hand #{number}: {wins}", number=hand.number, wins="; ".join(_winners(hand))),
                *shown,
                *board,
            ]
        )
    ]


def _hand(view: TableView, hand: HandView, seat: SeatView | None, cards: PrivateView | None) -> list[str]:
    record = hand.record
    lines = board_lines(record)
    if view.format.mix:
        lines.append(_("Game: {title}", title=story.title(view.rules, record)))
    on_show = [index for index, holding in enumerate(record.holdings) if holding.shown or not holding.folded]
    if others := [_opponent(hand, index) for index in on_show if not cards or index != cards.index]:
        one_each = any(record.holdings[index].up or record.holdings[index].shown for index in on_show)
        lines += others if one_each else [_("Still in: {players}", players=" · ".join(others))]
    if actions := _latest_actions(hand):
        lines.append(f"-# {actions}")
    money = [
        _("Bomb pot {amount}", amount=chips(record.pot))
        if record.setup.bomb
        else _("Pot {amount}", amount=chips(record.pot))
    ]
    if cards and seat:
        money.append(_("your stack {stack}", stack=chips(seat.stack)))
    if cards and cards.price and not (view.options and view.options.bring_in):
        money.append(_("**{price} to call**", price=chips(cards.price)))
    lines.append(" · ".join(money))
    return lines + ([f"🏆 **{line}**" for line in _winners(hand)] if record.over else [])


def _opponent(hand: HandView, index: int) -> str:
    record = hand.record
    holding = record.holdings[index]
    words = _names(hand)[index]
    if not record.over:
        words += " " + (chips(holding.stack) if holding.stack else _("all in"))
    if seen := face_up(record, index) if holding.shown else holding.up:
        words += f" {text.cards(seen, record.game.wild)}"
    if holding.folded or record.mucked(index):
        return f"{words} ({pgettext('seat', 'folded') if holding.folded else pgettext('seat', 'mucked')})"
    if holding.name:
        return f"{words}: {story.shown_hand(record, index)}"
    if extra := extra_cards(record, index):
        words += f" ({extra})"
    if draws := record.draws(index):
        drew = _("drew {counts}", counts=draws[-1]) if draws[-1] else _("stood pat")
        words += f" ({drew})"
    return words


def _latest_actions(hand: HandView) -> str:
    """Into the street before, or a new street would hide how that one ended."""
    record, names = hand.record, _names(hand)
    parts: list[str] = []
    room = _ACTIONS_SHOWN
    for stage in reversed(stages(record)):
        if room > 0 and (said := list(islice(story.said_backwards(record, stage, names), room + 1))):
            dots = "… " if len(said) > room else ""
            parts.insert(0, f"{stage.name}: {dots}{', '.join(reversed(said[:room]))}")
            room = room - len(said) if stage.street == record.street else 0
    return ". ".join(parts)


# What the player can do


def _with_bottom_row(view: TableView, rows: list[Row], buttons: list[Button]) -> list[Row]:
    """What shows cards or spends chips must never come up where a move has been, or a prompt's `Confirm`.

    So the bottom row holds no move, and begins with a button that does no harm.
    """
    return (
        [*rows, [Button(pgettext("button", "Refresh"), route("cards", view.id)), *buttons]]
        if buttons or any(rows)
        else []
    )


def _unseated(view: TableView, player: int, tournament: TournamentView | None) -> tuple[str, list[Row]]:
    if not tournament:
        return _("You have left the table."), []
    if runner := next((each for each in tournament.contenders if each.person.id == player), None):
        channel = tournament.tables[runner.table].channel if runner.table else None
        return (
            _("You have moved to another table: <#{channel}>.", channel=channel)
            if channel
            else _("You have moved to another table.")
        ), []
    if tournament.takes_rebuys and any(person.id == player for person in tournament.may_rebuy):
        rows = _with_bottom_row(view, [], [rebuy_button(tournament)])
        return " ".join([_("You are out of chips."), rebuy_terms(tournament, tournament.at)]), rows
    return _("You have no seat now. The places are announced in <#{channel}>.", channel=tournament.channel), []


def _what_next(view: TableView, seat: SeatView, cards: PrivateView | None, deadline: float) -> tuple[str, list[Row]]:
    status, rows = _the_turn(view, seat, cards, deadline)
    notes, buttons = seat_text.next_terms(view), _aids(view, seat)
    if view.policy.open_seating and view.is_broke(seat):
        notes.append(_("You are out of chips. **Rebuy** brings {buy_in} more.", buy_in=chips(view.terms.buy_in)))
        buttons.append(seat_text.rebuy_button(view))
    if seat.leaving:
        notes.append(_("You leave when this hand ends."))
    elif seat.sitting_out:
        notes.append(_("You are sitting out."))
        buttons.append(seat_text.back_button(view))
    if not (cards and cards.may_still_bet) and (straddle := extras_text.straddle_row(view, seat.person)):
        notes.append(
            _("A straddle in the next hand costs {amount}.", amount=chips(2 * view.format.big_blind(view.stakes)))
        )
        buttons += straddle
    if cards and view.hand and _may_show(cards):
        buttons.append(Button(pgettext("button", "Show cards"), route("show", view.id, view.hand.number)))
    return "\n".join([*notes, status]), _with_bottom_row(view, rows, buttons)


def _aids(view: TableView, seat: SeatView) -> list[Button]:
    if view.paused or not view.actor:
        return []
    if view.actor.id != seat.person.id:
        return (
            [Button(pgettext("button", "Call the clock"), route("clock", view.id, view.turn))]
            if view.may_call_clock
            else []
        )
    aids = []
    if view.clock and view.status == "playing":
        aids.append(
            Button(
                pgettext("button", "Time bank"), route("bank", view.id, view.turn), enabled=view.time_bank == "ready"
            )
        )
    if view.policy.is_practice and view.status == "playing":
        aids.append(Button(pgettext("button", "Hint"), route("hint", view.id, view.turn)))
    return aids


def _may_show(cards: PrivateView) -> bool:
    record = cards.record
    return record.over and not record.holdings[cards.index].shown


def _the_turn(view: TableView, seat: SeatView, cards: PrivateView | None, deadline: float) -> tuple[str, list[Row]]:
    if view.waits_for_everybody and view.tournament:
        back = [] if seat.sitting_out else [seat_text.back_button(view)]
        return _("Play goes on {when}, or once everybody is back.", when=text.moment(view.tournament.until or 0)), [
            back
        ]
    if view.paused:
        resume = (
            []
            if view.paused == "absent"
            else [Button(pgettext("button", "Resume"), route("resume", view.id), Style.primary)]
        )
        return _("The table is paused."), [resume]
    if view.actor and view.actor.id == seat.person.id:
        return _own_turn(view, deadline)
    if view.actor:
        row = list(ahead_row(cards)) if cards else []
        status = _("Waiting for {names}.", names=text.name(view.actor)) + (
            f" {_about_choosing_ahead(cards)}" if cards and row else ""
        )
        if cards and cards.may_throw_ahead:
            return f"{status}\n{_about_throwing_ahead(cards)}", [row, throw_ahead_row(cards)]
        return status, [row]
    if view.to_agree:
        answers = extras_text.run_twice_row(view) if seat.person in view.to_agree else []
        return extras_text.run_twice_question(view, deadline), [answers]
    if view.status == "playing":
        return _("All in: dealing the rest…"), []
    if view.status == "between" or view.tournament:
        held = view.tournament and view.tournament.hold
        return _("The tournament is holding the next hand.") if held else _("The next hand follows by itself."), []
    if len(view.ready) < 2:
        return _("It takes two players with chips to deal."), []
    if not any(each.person.user for each in view.ready):
        return _("The computers are waiting for you."), []
    return _("Press **Deal** when everybody is in."), [
        [Button(pgettext("button", "Deal"), route("deal", view.id), Style.primary)]
    ]


def _own_turn(view: TableView, deadline: float) -> tuple[str, list[Row]]:
    clock = (
        " " + _("You get {time}, ending {when}.", time=text.duration(view.turn_seconds), when=text.moment(deadline))
        if view.turn_seconds
        else ""
    )
    return f"**{_(_YOUR_TURN[view.task])}**{clock}", turn_rows(view)


def _about_throwing_ahead(cards: PrivateView) -> str:
    if cards.throws is None:
        return _("A throw comes next, and you can choose your card now.")
    return _("You throw {cards} when the throw reaches you.", cards=text.cards([cards.throws]))


def _about_choosing_ahead(cards: PrivateView) -> str:
    if cards.ahead and cards.ahead.kind == "fold":
        return _("You fold when it reaches you.")
    return _("A call this large waits for your turn.") if cards.price_is_large else _("You can choose ahead:")
