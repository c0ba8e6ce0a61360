"""A hand in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine.cards import UNKNOWN, show
from bot.engine.chips import chips
from bot.engine.moves import Event
from bot.engine.record import Record
from bot.engine.rules import Rules

_PHRASES = {
    "blind": "posts {}",
    "fold": "folds",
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
    for number, group in groupby(record.events, key=lambda event: event.street):
        events = list(group)
        said = []
        if antes := sum(event.amount for event in events if event.kind == "ante"):
            said.append(f"antes of {chips(antes)}")
        spoken = [event.kind for event in events if phrase(event)]
        checked_round = len(spoken) > 2 and set(spoken) == {"check"} and (record.over or number < record.street)
        for event in events:
            words = "" if checked_round else phrase(event)
            if with_cards and set(event.cards) - {UNKNOWN}:
                words = _with_cards(event) or words
            if words:
                said.append(f"{names[event.player]} {words}")
        said += ["all check"] * checked_round
        heading = record.game.streets[number].name
        if with_cards and (board := [card for e in events if e.kind == "board" for card in e.cards]):
            heading += f" {show(board)}"
        if said or heading != record.game.streets[number].name:
            lines.append(f"{heading}: {', '.join(said)}".removesuffix(": "))
    return lines


def _with_cards(event: Event) -> str:
    if event.kind == "down" and event.street > 0:
        return f"gets {show(event.cards)}"
    if event.kind == "up" and event.street > 0:
        return f"is dealt {show(event.cards)}"
    return f"throws {show(event.cards)}" if event.kind == "draw" else ""


def outcome(record: Record, names: Sequence[str]) -> list[str]:
    """A line for each winner."""
    lines = []
    for player in dict.fromkeys(award.player for award in record.awards):
        line = f"{names[player]} wins {chips(record.won(player))}"
        awards = [award for award in record.awards if award.player == player]
        if record.showdown and (name := record.holdings[player].name):
            lows = {award.half == "low" for award in awards}
            line += " with " + " and ".join(part for low, part in enumerate(name.split("; ")) if low in lows)
        if record.showdown and len(record.pots) > 1:
            pots = dict.fromkeys(f"side pot {award.pot}" if award.pot else "main pot" for award in awards)
            line += f" ({', '.join(pots)})"
        lines.append(line)
    return lines


def story(record: Record, names: Sequence[str]) -> list[str]:
    """The whole hand, with every card that the record holds."""
    lines = [title(record.rules)]
    for index, name in enumerate(names):
        dealt = [
            c
            for e in record.events
            if e.street == 0 and e.player == index and e.kind in ("down", "up")
            for c in e.cards
        ]
        if set(dealt) - {UNKNOWN}:
            lines.append(f"{name} is dealt {show(dealt)}")
    lines += streets(record, names, with_cards=True)
    for index, holding in enumerate(record.holdings):
        if holding.name:
            lines.append(f"{names[index]} shows {show(record.cards(index))}: {holding.name}")
    return lines + outcome(record, names)
