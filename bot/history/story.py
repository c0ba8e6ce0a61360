"""A hand in words."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from bot.engine.cards import UNKNOWN, Card, show
from bot.engine.chips import chips
from bot.engine.hand_names import name_against
from bot.engine.moves import Event
from bot.engine.record import Record
from bot.engine.rules import Rules
from bot.engine.values import HandValue

_PHRASES = {
    "blind": "posts {}",
    "dead_blind": "posts a dead {}",
    "fold": "folds",
    "forfeit": "folds",
    "check": "checks",
    "call": "calls {}",
    "bring_in": "brings it in for {}",
    "bet": "bets {}",
    "raise": "raises to {}",
    "complete": "completes to {}",
    "uncalled": "takes back {}",
    "muck": "mucks",
}


def title(rules: Rules) -> str:
    return f"{rules.variant} {rules.stakes}" + (f", ante {chips(rules.ante)}" if rules.ante else "")


def phrase(event: Event) -> str:
    """What a player did, for all to hear; nothing for a card that is dealt or shown."""
    if event.kind == "draw":
        return f"draws {len(event.cards)}" if event.cards else "stands pat"
    words = _PHRASES.get(event.kind, "").format(chips(event.amount))
    return f"{words} (all in)" if words and event.all_in and event.amount else words


def streets(record: Record, names: Sequence[str], with_cards: bool = False) -> list[str]:
    """A line for each street on which something happened."""
    lines = []
    for number, street in enumerate(record.game.streets):
        said = list(said_backwards(record, number, names, with_cards))[::-1]
        board = _cards_dealt(record, number, player=-1) if with_cards else []
        heading = f"{street.name} {show(board)}" if board else street.name
        if said:
            lines.append(f"{heading}: {', '.join(said)}")
        elif board:
            lines.append(heading)
    return lines


def said_backwards(record: Record, street: int, names: Sequence[str], with_cards: bool = False) -> Iterator[str]:
    """What happened on a street, the latest first. A reader who stops early pays only for what was read."""
    all_check = _all_check(record, street)
    if all_check:
        yield "all check"
    antes = 0
    for event in _events_backwards(record, street):
        if event.kind == "ante":
            antes += event.amount
        words = "" if all_check else phrase(event)
        if with_cards and _any_known(event.cards):
            words = _with_cards(event) or words
        if words:
            yield f"{names[event.player]} {words}"
    if antes:
        yield f"antes of {chips(antes)}"


def _events_backwards(record: Record, street: int) -> Iterator[Event]:
    start, end = (bisect_left(record.events, each, key=lambda event: event.street) for each in (street, street + 1))
    return (record.events[place] for place in reversed(range(start, end)))


def _all_check(record: Record, street: int) -> bool:
    """Whether the street is over, and three or more players did nothing but check."""
    if street >= record.street and not record.over:
        return False
    checks = 0
    for event in _events_backwards(record, street):
        if event.kind == "check":
            checks += 1
        elif phrase(event):
            return False
    return checks > 2


def _any_known(cards: Sequence[Card]) -> bool:
    return any(card != UNKNOWN for card in cards)


def _cards_dealt(record: Record, street: int, player: int) -> list[Card]:
    deals = [event for event in record.card_events if event.kind in ("down", "up", "board")]
    return [card for deal in deals if (deal.street, deal.player) == (street, player) for card in deal.cards]


def _with_cards(event: Event) -> str:
    if event.kind == "down" and event.street > 0:
        return f"gets {show(event.cards)}"
    if event.kind == "up" and event.street > 0:
        return f"is dealt {show(event.cards)}"
    return f"throws {show(event.cards)}" if event.kind == "draw" else ""


def outcome(record: Record, names: Sequence[str], brief: bool = False) -> list[str]:
    """A line for each winner. A brief one counts their side pots, and does not list them."""
    lines = []
    for player in dict.fromkeys(award.player for award in record.awards):
        line = f"{names[player]} wins {chips(record.won(player))}"
        awards = [award for award in record.awards if award.player == player]
        if record.showdown and record.holdings[player].name:
            line += f" with {_winning_hand(record, player)}"
        if record.showdown and len(record.pots) > 1:
            line += f" ({_pots_named({award.pot for award in awards}, brief)})"
        lines.append(line)
    return lines


def _pots_named(pots: set[int], brief: bool) -> str:
    main = ["main pot"] if 0 in pots else []
    sides = [f"side pot {pot}" for pot in sorted(pots) if pot]
    return ", ".join(main + ([f"{len(sides)} side pots"] if brief and len(sides) > 1 else sides))


def _winning_hand(record: Record, player: int) -> str:
    if len(record.game.rankings) == 1:
        return shown_hand(record, player)
    return " and ".join(_named(record, player, value) for value in record.values_won_with(player))


def shown_hand(record: Record, player: int) -> str:
    """Its name, with any kicker that won or lost it a pot."""
    holding = record.holdings[player]
    return "; ".join(_named(record, player, value) for value in holding.values) or holding.name


def _named(record: Record, player: int, value: HandValue) -> str:
    takes_low_half = value.is_low and len(record.game.rankings) > 1
    rivals: set[int] = set()
    for award in record.awards:
        contenders = record.pots[award.pot].players
        if (award.half == "low") == takes_low_half and player in contenders:
            rivals.update(contenders if award.player == player else [award.player])
    return name_against(value, [each for rival in rivals for each in record.holdings[rival].values])


def story(record: Record, names: Sequence[str]) -> list[str]:
    """The whole hand, with every card that the record holds."""
    lines = [title(record.rules)]
    for index, name in enumerate(names):
        dealt = _cards_dealt(record, street=0, player=index)
        if _any_known(dealt):
            lines.append(f"{name} is dealt {show(dealt)}")
    lines += streets(record, names, with_cards=True)
    for index, holding in enumerate(record.holdings):
        if holding.name:
            lines.append(f"{names[index]} shows {show(record.cards(index))}: {shown_hand(record, index)}")
    return lines + outcome(record, names)
