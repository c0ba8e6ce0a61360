"""The buttons of a table and of `My cards`."""

from fractions import Fraction

from bot.engine.chips import chips
from bot.engine.moves import Options
from bot.engine.sizing import pot_sized
from bot.game.table.state import AheadKind
from bot.services.views.table import PrivateView, TableView
from bot.ui.message import Button, Row, Style, route
from bot.ui.render import extras_text, picker, seat_text
from bot.words import N_, _, pgettext

_SIZES = {N_("Pot {amount}"): Fraction(1), N_("½ pot {amount}"): Fraction(1, 2), N_("¾ pot {amount}"): Fraction(3, 4)}
_ROW_LENGTH = 5
_RAISING = {"bet": N_("Bet {amount}"), "raise": N_("Raise to {amount}"), "complete": N_("Complete to {amount}")}
_STAYING = {"check": N_("Check"), "call": N_("Call {amount}"), "bring_in": N_("Bring in {amount}")}


def table_rows(view: TableView) -> list[Row]:
    if view.status == "closed":
        return []
    last = [
        Button(pgettext("button", "My cards"), route("cards", view.id), Style.primary if view.hand else Style.secondary)
    ]
    if view.actor and not view.paused and view.clock and view.status == "playing":
        last.append(
            Button(
                pgettext("button", "Time bank"), route("bank", view.id, view.turn), enabled=view.time_bank == "ready"
            )
        )
    if view.policy.open_seating:
        last += [*seat_text.way_in(view), seat_text.leave_button(view)]
    turn = turn_rows(view) if view.actor and not view.paused else []
    if view.to_agree and not view.paused:
        turn = [extras_text.run_twice_row(view)]
    last += _showing_or_spending(view)
    return [*turn, _of_the_moment(view), last[:_ROW_LENGTH], last[_ROW_LENGTH:]]


def _of_the_moment(view: TableView) -> Row:
    buttons = []
    if view.paused not in (None, "absent", "resuming"):
        buttons.append(Button(pgettext("button", "Resume"), route("resume", view.id), Style.primary))
    elif view.status == "waiting":
        buttons.append(Button(pgettext("button", "Deal"), route("deal", view.id), Style.primary))
    if view.may_call_clock:
        buttons.append(Button(pgettext("button", "Call the clock"), route("clock", view.id, view.turn)))
    if view.waits_for_everybody or any(seat.sitting_out and not (seat.gone or seat.leaving) for seat in view.seats):
        buttons.append(seat_text.back_button(view, Style.secondary))
    return buttons


def _showing_or_spending(view: TableView) -> list[Button]:
    """These end the bottom row, where no move ever is, so that a tap meant for a move cannot land on one."""
    buttons = []
    hand = view.hand
    if hand and hand.record.over:
        holders = zip(hand.people, hand.record.holdings, strict=True)
        if any(person.user and not holding.shown for person, holding in holders):
            buttons.append(Button(pgettext("button", "Show cards"), route("show", view.id, hand.number)))
    if view.status != "playing":
        buttons += extras_text.straddle_row(view)
    if view.policy.open_seating and any(view.is_broke(seat) and not seat.gone for seat in view.seats):
        buttons.append(seat_text.rebuy_button(view))
    return buttons


def turn_rows(view: TableView) -> list[Row]:
    """A turn is counted across a table's hands, so it names the hand too."""
    if view.status == "choosing":
        return picker.rows(view)
    human = view.actor is not None and view.actor.user is not None
    if view.task == "throw":
        return [[Button(pgettext("button", "Throw"), route("draw", view.id, view.turn), Style.primary, human)]]
    if view.options is None:
        draw = Button(pgettext("button", "Draw"), route("draw", view.id, view.turn), Style.primary, human)
        return [[draw, Button(pgettext("button", "Stand pat"), route("throw", view.id, view.turn, ""), enabled=human)]]
    rows = [_three_places(view, view.options)]
    if view.rules.variant.betting != "limit":
        # A new message lifts the table by a row, and a thumb that waits over Call must not land on a raise.
        rows.insert(0, _sizes(view, view.options))
    return [[button._replace(enabled=button.enabled and human) for button in row] for row in rows]


def _three_places(view: TableView, options: Options) -> list[Button]:
    def act(*what: object) -> str:
        return route("act", view.id, view.turn, *what)

    stay = options.stay_in.kind
    staying = _(_STAYING[stay], amount=chips(options.to_call))
    least = options.raise_to[0] if options.raise_to else None
    raising = _(_RAISING[options.verb], amount=chips(least)) if least else pgettext("button", "Raise")
    return [
        Button(pgettext("button", "Fold"), act("fold"), Style.danger, options.may_fold),
        Button(staying, act(stay), Style.primary),
        Button(raising, act("raise", least or 0), Style.success, least is not None),
    ]


def _sizes(view: TableView, options: Options) -> list[Button]:
    index = view.actor_index
    assert view.hand and index is not None
    holding = view.hand.record.holdings[index]
    everything = holding.bet + holding.stack
    least, most = options.raise_to or (0, 0)
    sizes: dict[int, str] = {}
    for label, share in _SIZES.items():
        to = pot_sized(view.hand.record, index, options, share)
        if least < to <= most and to < everything:
            sizes.setdefault(to, label)
    return [
        *(
            Button(_(sizes[to], amount=chips(to)), route("act", view.id, view.turn, "raise", to))
            for to in sorted(sizes)
        ),
        Button(pgettext("button", "Amount…"), route("box", view.id, view.turn), enabled=least < most),
        Button(
            pgettext("button", "All in"),
            route("shove", view.id, view.turn),
            Style.danger,
            most == everything or options.to_call == holding.stack,
        ),
    ]


def ahead_row(cards: PrivateView) -> Row:
    table, price = cards.table, cards.price
    if table.hand is None:
        return []
    labels: dict[AheadKind, str] = {
        "check/fold": _("Check/fold"),
        "call": _("Call {amount}", amount=chips(price)) if price else _("Check"),
        "call any": _("Call any"),
        "fold": _("Fold when it reaches me"),
    }
    may_call = price is not None and not cards.price_is_large
    offered = {"check/fold": price is not None, "call": may_call, "call any": may_call, "fold": cards.may_fold_ahead}
    chosen = cards.ahead.kind if cards.ahead else None
    return [
        Button(
            f"✓ {label}" if kind == chosen else label,
            route("ahead", table.id, table.hand.number, cards.record.street, table.to_match or 0, kind),
            Style.success if kind == chosen else Style.secondary,
        )
        for kind, label in labels.items()
        if offered[kind]
    ]
