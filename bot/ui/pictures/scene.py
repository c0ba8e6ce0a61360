"""What the table's picture shows, as plain data. The picture and its alt text are both made from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.engine.cards import ACE, Cards, ace_low, rank_of
from bot.engine.chips import CHIP, chips, round_down
from bot.engine.hand_names import short_name
from bot.engine.record import Record
from bot.engine.values import Category
from bot.history.stages import street_name
from bot.services.views.table import HandView, SeatView, TableView
from bot.words import ENGLISH, N_, Language, _, language, localised, percent, pgettext

TagKind = Literal["turn", "bet", "raise", "win", "note", "absence"]

_TASKS = {"act": N_("To act"), "pick the game": N_("To act"), "draw": N_("To draw"), "throw": N_("To throw")}


class Tag(NamedTuple):
    label: str
    kind: TagKind


class Seat(NamedTuple):
    name: str
    stack: str
    tags: tuple[Tag, ...] = ()  # What matters most comes first.
    cards: Cards = ()
    button: bool = False
    dealt_in: bool = False
    on_turn: bool = False
    all_in: bool = False
    won: bool = False
    idle: bool = False  # Folded, or not playing.


class Board(NamedTuple):
    cards: Cards
    winning: Cards = ()
    winners: tuple[str, ...] = ()  # This and the note are for telling two boards apart.
    note: str = ""


class Scene(NamedTuple):
    seats: tuple[Seat, ...]
    title: str
    subtitle: str
    pot: str = ""
    pot_note: str = ""
    boards: tuple[Board, ...] = ()
    board_size: int = 0  # Once all is dealt, as is `hand_size`, so that nothing moves during a hand.
    hand_size: int = 0
    winning: Cards = ()
    wild: tuple[int, ...] = ()  # Ranks.
    language: Language = ENGLISH  # Of the words that are added as it is drawn. A picture is cached by its scene.


def scene_of(view: TableView, chances: Mapping[int, float]) -> Scene:
    seats = tuple(_seat(view, seat, chances) for seat in view.seats)
    state = (
        pgettext("picture", "Paused")
        if view.paused
        else pgettext("picture", "Closed")
        if view.status == "closed"
        else ""
    )
    if not view.hand:
        doing = {
            "choosing": pgettext("picture", "The button picks the game"),
            "waiting": pgettext("picture", "Waiting to deal"),
        }.get(view.status, pgettext("picture", "Shuffling"))
        title = str(replace(view.format, wild=()))  # Wild ranks would not fit, and the message names them.
        return Scene(seats, title, f"{view.stakes} · {state or doing}", language=language())
    return _hand_scene(view.hand, seats, state)


def past_scene(hand: HandView, chances: Mapping[int, float], mover: int | None) -> Scene:
    """Of a hand with no table around it. Whoever has just moved is lit."""
    seats = []
    for index, person in enumerate(hand.people):
        stack = hand.record.holdings[index].stack
        has_button = index == len(hand.people) - 1 and not hand.record.game.is_stud
        seat = Seat(person.called, _short(stack), button=has_button, on_turn=index == mover)
        seats.append(_dealt_in(seat, hand.record, index, chances, out_of_chips=not stack and not hand.record.over))
    return _hand_scene(hand, tuple(seats))


def _hand_scene(hand: HandView, seats: tuple[Seat, ...], state: str = "") -> Scene:
    record, game, pot = hand.record, hand.record.game, _short(hand.record.pot)
    return Scene(
        seats,
        game.name,
        pgettext("picture", "Showdown") if record.showdown else street_name(record, record.street),
        pot=_("Bomb pot {amount}", amount=pot) if record.setup.bomb else _("Pot {amount}", amount=pot),
        pot_note=state or _side_pots(record),
        boards=_boards(hand) if game.board_size or record.board else (),
        board_size=game.board_size or len(record.board),  # A stud game shares a card if the deck runs short.
        hand_size=game.hand_size,
        winning=tuple(card for run in record.runs for card in _winning(run)),
        wild=game.wild,
        language=language(),
    )


def _winning(record: Record) -> Cards:
    return tuple(card for holding in record.holdings for card in holding.winning)


def _boards(hand: HandView) -> tuple[Board, ...]:
    record = hand.record
    if record.second_board is None:
        return (Board(record.board, _winning(record)),)
    if record.over:
        return tuple(_won_board(run, hand) for run in record.runs)
    first_is_dealt = len(record.board) == record.game.board_size
    notes = ("", pgettext("picture", "being dealt")) if first_is_dealt else (pgettext("picture", "being dealt"), "")
    return tuple(Board(cards, note=note) for cards, note in zip(record.boards, notes, strict=True))


def _won_board(run: Record, hand: HandView) -> Board:
    winners = list(dict.fromkeys(award.player for award in run.awards))
    note = short_name(run.values_won_with(winners[0])[0]) if len(winners) == 1 else ""
    return Board(run.board, _winning(run), tuple(hand.people[index].called for index in winners), note)


def _bet_tag(move: str, amount: str) -> Tag:
    """It says what was done, so its words may differ from the button's."""
    match move:
        case "blind":
            return Tag(_("Blind {amount}", amount=amount), "bet")
        case "straddle":
            return Tag(_("Straddle {amount}", amount=amount), "raise")
        case "bring_in":
            return Tag(_("Bring-in {amount}", amount=amount), "bet")
        case "call":
            return Tag(pgettext("picture", "Call {amount}", amount=amount), "bet")
        case "raise":
            return Tag(pgettext("picture", "Raise {amount}", amount=amount), "raise")
    return Tag(pgettext("picture", "Bet {amount}", amount=amount), "raise" if move in ("bet", "complete") else "bet")


def _short(amount: int) -> str:
    for size, letter in ((10**9, "B"), (10**6, "M")):
        if amount >= size * CHIP:
            return localised(f"{amount * 100 // (CHIP * size) / 100:g}") + letter
    return chips(round_down(amount) if amount >= 100_000 * CHIP else amount)


def _side_pots(record: Record) -> str:
    pots = [_short(pot.amount) for pot in record.pots]
    return pgettext("picture", "main {main} · side {side}", main=pots[0], side=" + ".join(pots[1:])) if pots[1:] else ""


def _seat(view: TableView, seat: SeatView, chances: Mapping[int, float]) -> Seat:
    on_turn = view.actor is not None and view.actor.id == seat.person.id
    turn = [Tag(_(_TASKS[view.task]), "turn")] if on_turn else []
    name, stack, standing = seat.person.called, _short(seat.stack), _standing(view, seat)
    if not view.hand or seat.index is None:
        idle = not on_turn and (view.hand is not None or seat.sitting_out or seat.gone)
        return Seat(name, stack, (*turn, *standing), button=seat.button, on_turn=on_turn, idle=idle)
    seated = Seat(name, stack, (*turn, *standing), button=seat.button, on_turn=on_turn)
    out_of_chips = not seat.stack and view.status == "playing"
    return _dealt_in(seated, view.hand.record, seat.index, chances, out_of_chips)


def _dealt_in(seat: Seat, record: Record, index: int, chances: Mapping[int, float], out_of_chips: bool) -> Seat:
    folded, shown = record.holdings[index].folded, record.holdings[index].shown
    all_in = out_of_chips and not folded
    return seat._replace(
        stack=pgettext("picture", "All in") if all_in else seat.stack,
        tags=(*_in_hand(record, index, chances), *seat.tags),
        cards=() if folded and not shown else _cards(record, index),
        dealt_in=True,
        all_in=all_in,
        won=record.won(index) > 0,
        idle=folded and not seat.on_turn,
    )


def _standing(view: TableView, seat: SeatView) -> list[Tag]:
    labels = []
    if view.is_broke(seat) and (view.tournament or not seat.gone):
        labels.append(pgettext("picture", "Out") if view.tournament else pgettext("picture", "No chips"))
    elif view.status != "closed" and (absence := _absence(view, seat)):
        labels.append(absence)
    if seat.adding:
        labels.append(pgettext("picture", "Adding {amount}", amount=_short(seat.adding)))
    if seat.person.id == view.host.id and not view.hand and not view.tournament:
        labels.append(pgettext("picture", "Host"))
    return [Tag(label, "absence") for label in labels]


def _absence(view: TableView, seat: SeatView) -> str:
    if seat.gone or seat.leaving:
        return pgettext("picture", "Left") if seat.gone else pgettext("picture", "Leaving")
    if seat.sitting_out:
        return pgettext("picture", "Sitting out")
    return pgettext("picture", "Next hand") if view.hand and seat.index is None else ""


def _in_hand(record: Record, index: int, chances: Mapping[int, float]) -> list[Tag]:
    holding, last = record.holdings[index], record.last_action(index)
    if holding.folded:
        timed_out = record.digest.last_actions[index].lapse == "timeout"
        return [Tag(pgettext("picture", "Timed out") if timed_out else pgettext("picture", "Folded"), "absence")]
    tags = [Tag(pgettext("picture", "Mucked"), "absence")] if record.mucked(index) else []
    if won := record.won(index):
        tags.append(Tag(pgettext("picture", "Wins {amount}", amount=_short(won)), "win"))
    if index in chances:
        tags.append(Tag(_("{chance} to win", chance=percent(chances[index])), "bet"))
    elif record.second_board is not None:
        boards = [number for number, run in enumerate(record.runs, start=1) if run.won(index)]
        tags += (
            [
                Tag(
                    pgettext("picture", "both boards")
                    if boards[1:]
                    else pgettext("picture", "board {number}", number=boards[0]),
                    "note",
                )
            ]
            if boards
            else []
        )
    elif holding.values:
        values = record.values_won_with(index) if won else holding.values
        tags += [Tag(short_name(value), "note") for value in values]
    if holding.bet:
        tags.append(_bet_tag(last.kind if last else "", _short(holding.bet)))
    elif last and last.kind == "check" and not tags:
        tags.append(Tag(pgettext("picture", "Check"), "note"))
    elif record.game.streets[record.street].throw and len(holding.down) < record.game.hand_size and not tags:
        tags.append(Tag(pgettext("picture", "Threw a card"), "note"))
    if not holding.shown and record.game.has_draws and (draws := record.draws(index)):
        tags.append(
            Tag(
                pgettext("picture", "Stood pat")
                if draws == [0]
                else pgettext("picture", "Drew {counts}", counts=", ".join(map(str, draws))),
                "note",
            )
        )
    return tags


def _cards(record: Record, index: int) -> Cards:
    """Stud cards lie as they were dealt. A draw hand reads as it is named: what counts first, and a low ace last."""
    cards, values = record.cards(index), record.holdings[index].values
    if not record.game.has_draws:
        return cards
    if values and values[0].category == Category.BADUGI:
        return tuple(sorted(cards, key=lambda card: (card in values[0].cards, ace_low(card)), reverse=True))
    if values and values[0].category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH) and values[0].ranks[0] != ACE:
        return tuple(sorted(cards, key=ace_low, reverse=True))
    counts = Counter(map(rank_of, cards))
    return tuple(sorted(cards, key=lambda card: (record.game.is_wild(card), counts[rank_of(card)], card), reverse=True))
