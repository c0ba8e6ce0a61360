"""Writes a finished hand in PokerStars' text, which trackers read."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from bot.engine.cards import UNKNOWN, Card, codes
from bot.engine.chips import chips
from bot.engine.moves import RAISES, Event
from bot.engine.origin import Origin
from bot.engine.payouts import Place
from bot.engine.record import Record
from bot.words import ENGLISH, N_, speaking

_GAMES = {
    "holdem": "Hold'em",
    "omaha": "Omaha",
    "omaha8": "Omaha Hi/Lo",
    "omaha5": "5 Card Omaha",
    "stud": "7 Card Stud",
    "stud8": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "draw": "5 Card Draw",
    "triple-draw": "Triple Draw 2-7 Lowball",
    "single-draw": "Single Draw 2-7 Lowball",
    "badugi": "Badugi",
}
_BETTINGS = {"limit": "Limit", "pot-limit": "Pot Limit", "no-limit": "No Limit"}
_BOARD_STREETS = ("HOLE CARDS", "FLOP", "TURN", "RIVER")
_STUD_STREETS = ("3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER")
_DRAW_STREETS = ("DEALING HANDS", "FIRST DRAW", "SECOND DRAW", "THIRD DRAW")
_RUNS = ("FIRST ", "SECOND ")
_ACTIONS = {"fold": "folds", "check": "checks", "call": "calls {}", "bring_in": "brings in for {}"}
_NUMERALS = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))
_EASTERN = "America/New_York"  # Trackers go by this time.


@dataclass(frozen=True)
class Heading:
    number: int
    when: datetime
    origin: Origin = field(default_factory=Origin)
    in_tournament: bool = False
    is_practice: bool = False
    places: Sequence[Place] = ()  # Of those whose last hand in the tournament it is, by their index in the hand.


def obstacle(record: Record) -> str | None:
    """What the text has no words for in this hand, if anything."""
    if record.game.key not in _GAMES:
        return record.game.name
    if record.game.wild:
        return N_("wild cards")
    if record.setup.bomb:
        return N_("bomb pots")
    if any(event.kind == "forfeit" for event in record.events):
        return N_("folds out of turn")
    return None


def screen_name(name: str) -> str:
    """One word of letters and digits. The text has no quoting, so anything more could pass for part of a line."""
    kept = [c if unicodedata.category(c)[0] in "LMN" or c in "-." else " " for c in name]
    word = "_".join("".join(kept).split())
    return word if any(map(str.isalnum, word)) else "Player"


@speaking(ENGLISH)
def export(record: Record, names: Sequence[str], hero: int, heading: Heading) -> str:
    """Pass a record that is `seen_by` the hero and has no `obstacle`, and a different `screen_name` for each player."""
    parts = (
        _header(record, heading),
        _seats_and_posts(record, names),
        _streets(record, names, hero),
        _showdown(record, names),
        (_finish(names[each.player], each) for each in sorted(heading.places, key=lambda each: -each.place)),
        _summary(record, names),
    )
    return "".join(f"{line}\n" for part in parts for line in part)


def _amount(amount: int) -> str:
    return chips(amount).replace(",", "")


def _cards(cards: Sequence[Card]) -> str:
    return f"[{' '.join(codes([card]) for card in cards)}]"


def _roman(number: int) -> str:
    numeral = ""
    for worth, letters in _NUMERALS:
        count, number = divmod(number, worth)
        numeral += letters * count
    return numeral


def _header(record: Record, heading: Heading) -> Iterator[str]:
    origin, rules, count = heading.origin, record.rules, len(record.holdings)
    game = f"{_GAMES[record.game.key]} {_BETTINGS[rules.variant.betting]}"
    if heading.in_tournament:
        buy_in = f"{_amount(origin.buy_in)}+0" if origin.buy_in else "Freeroll"
        title = f"Tournament #{origin.tournament}, {buy_in} {game} - Level {_roman(origin.level or 1)}"
        table, money = f"{origin.tournament} {origin.table or 1}", ""
    else:
        title = f" {game}"
        table, money = f"{'Practice' if heading.is_practice else 'Homegame'} {origin.table}", " (Play Money)"
    utc, eastern = (f"{heading.when.astimezone(zone):%Y/%m/%d %H:%M:%S}" for zone in (UTC, ZoneInfo(_EASTERN)))
    stakes = f"{_amount(rules.stakes.low)}/{_amount(rules.stakes.high)}"
    yield f"PokerStars Hand #{heading.number}: {title} ({stakes}) - {utc} UTC [{eastern} ET]"
    button = "" if record.game.is_stud else f" Seat #{count} is the button"
    yield f"Table '{table}' {origin.seats or record.game.max_seats}-max{money}{button}"


def _small_blind(record: Record) -> int | None:
    setup = record.setup
    index = 1 - setup.big_blind if len(setup.stacks) == 2 else setup.big_blind - 1
    return index if index >= 0 and setup.blinds[index] == record.rules.small_blind > 0 else None


def _act(name: str, words: str, event: Event) -> str:
    return f"{name}: {words}{' and is all-in' if event.all_in and event.amount else ''}"


def _seats_and_posts(record: Record, names: Sequence[str]) -> Iterator[str]:
    for index, name in enumerate(names):
        yield f"Seat {index + 1}: {name} ({_amount(record.setup.stacks[index])} in chips)"
    small_blind = _small_blind(record)
    posts = []
    for event in record.events:
        if event.kind == "ante":
            posts.append((0, "the ante", event))
        elif event.kind == "blind":
            posts.append((1, "small blind", event) if event.player == small_blind else (2, "big blind", event))
        elif event.kind == "dead_blind":  # A reader takes a second small blind to be dead.
            posts.append((3, "small blind", event))
        elif event.kind == "straddle":
            posts.append((4, "straddle", event))
    for _, what, event in sorted(posts, key=lambda post: post[0]):
        yield _act(names[event.player], f"posts {what} {_amount(event.amount)}", event)


def _street_names(record: Record) -> tuple[str, ...]:
    if record.game.board_size:
        return _BOARD_STREETS
    return _STUD_STREETS if record.game.is_stud else _DRAW_STREETS


def _streets(record: Record, names: Sequence[str], hero: int) -> Iterator[str]:
    game = record.game
    held: list[list[Card]] = [[] for _ in names]  # What the hero has seen of each hand so far.
    for street, group in groupby(record.events, key=lambda event: event.street):
        events = list(group)
        if street == 0 or not game.has_draws or len(game.streets) > 2:  # A single draw has no heading.
            yield _street_heading(record, street, run=0)
        if not (game.has_draws and street):
            for player, name in enumerate(names):
                yield from _deal(name, held[player], _seen_dealt(events, player, hero))
        bets = Counter[int]()
        for event in events:
            name = names[event.player]
            if event.kind == "draw":
                yield f"{name}: {_draw(event)}"
                if event.player == hero:
                    held[hero] = [card for card in held[hero] if card not in event.cards]
            elif event.kind == "down" and game.has_draws and street:
                yield from _deal(name, held[event.player], _seen_dealt([event], event.player, hero))
            elif event.kind == "uncalled":
                yield f"Uncalled bet ({_amount(event.amount)}) returned to {name}"
            elif event.kind in RAISES:
                yield _act(name, _raise(event.amount, max(bets.values(), default=0)), event)
                bets[event.player] = event.amount
            elif event.kind in _ACTIONS:
                yield _act(name, _ACTIONS[event.kind].format(_amount(event.amount)), event)
            if event.kind in ("blind", "straddle", "bring_in", "call"):
                bets[event.player] += event.amount
    for street in _streets_run_twice(record):
        yield _street_heading(record, street, run=1)


def _streets_run_twice(record: Record) -> range:
    if record.second_board is None:
        return range(0)
    first = next(event.street for event in record.events if event.kind == "run_twice")
    return range(first, len(record.game.streets))


def _street_heading(record: Record, street: int, run: int) -> str:
    streets, board = record.game.streets, record.boards[run]
    before = sum(each.board for each in streets[:street])
    # Stud's last card is a shared one if the deck runs short.
    after = len(board) if street == len(streets) - 1 else before + streets[street].board
    which = _RUNS[run] if street in _streets_run_twice(record) else ""
    cards = [_cards(part) for part in (board[:before], board[before:after]) if part]
    return " ".join([f"*** {which}{_street_names(record)[street]} ***", *cards])


def _seen_dealt(events: list[Event], player: int, hero: int) -> list[Card]:
    """Another's down cards are left for the showdown: a reader takes whoever is dealt them to be the hero."""
    kinds = ("down", "up") if player == hero else ("up",)
    return [card for event in events if event.player == player and event.kind in kinds for card in event.cards]


def _deal(name: str, held: list[Card], dealt: list[Card]) -> list[str]:
    """Adds the cards to those that are held."""
    if not dealt:
        return []
    line = " ".join([f"Dealt to {name}", *(_cards(part) for part in (held, dealt) if part)])
    held += dealt
    return [line]


def _draw(event: Event) -> str:
    if not event.cards:
        return "stands pat"
    words = f"discards {len(event.cards)} card{'s' if len(event.cards) > 1 else ''}"
    return words if UNKNOWN in event.cards else f"{words} {_cards(event.cards)}"


def _raise(to: int, standing: int) -> str:
    return f"raises {_amount(to - standing)} to {_amount(to)}" if standing else f"bets {_amount(to)}"


def _pot_name(record: Record, pot: int) -> str:
    if len(record.pots) == 1:
        return "pot"
    if pot == 0:
        return "main pot"
    return "side pot" if len(record.pots) == 2 else f"side pot-{pot}"


def _showdown(record: Record, names: Sequence[str]) -> Iterator[str]:
    turns = (event.player for event in record.events if event.kind in ("show", "muck"))
    in_order = [player for player in dict.fromkeys(turns) if record.showdown and player in record.live]
    for which, run in zip(_run_names(record), record.runs, strict=True):
        if record.showdown:
            yield f"*** {which}SHOW DOWN ***"
        for player in in_order:
            shows = f"shows {_cards(record.cards(player))} ({run.holdings[player].name})"
            yield f"{names[player]}: {'mucks hand' if record.mucked(player) else shows}"
        for award in sorted(run.awards, key=lambda award: -award.pot):
            yield f"{names[award.player]} collected {_amount(award.amount)} from {_pot_name(record, award.pot)}"


def _finish(name: str, finish: Place) -> str:
    _, place, prize = finish
    if place == 1:
        receives = f" and receives {_amount(prize)}" if prize else ""
        return f"{name} wins the tournament{receives} - congratulations!"
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    received = f" and received {_amount(prize)}." if prize else ""
    return f"{name} finished the tournament in {place}{ending} place{received}"


def _run_names(record: Record) -> tuple[str, ...]:
    return ("",) if record.second_board is None else _RUNS


def _summary(record: Record, names: Sequence[str]) -> Iterator[str]:
    yield "*** SUMMARY ***"
    pots = [f" {_pot_name(record, place).capitalize()} {_amount(pot.amount)}." for place, pot in enumerate(record.pots)]
    yield f"Total pot {_amount(record.pot)}{''.join(pots) if len(pots) > 1 else ''} | Rake 0"
    if record.second_board is not None:
        yield "Hand was run twice"
    if record.halted:
        yield "Hand was settled as it stood"
    for which, board in zip(_run_names(record), record.boards, strict=True):
        if board:
            yield f"{which}Board {_cards(board)}"
    roles = {"button": len(names) - 1, "small blind": _small_blind(record), "big blind": record.setup.big_blind}
    for index, name in enumerate(names):
        role = "".join(f" ({role})" for role, holder in roles.items() if holder == index and not record.game.is_stud)
        yield f"Seat {index + 1}: {name}{role} {_fate(record, index)}"


def _fate(record: Record, index: int) -> str:
    cards = record.cards(index)
    if record.holdings[index].folded:
        return f"folded {_when(record, record.digest.last_actions[index].street)}"
    if not record.showdown:
        return f"collected ({_amount(record.won(index))})"
    if record.mucked(index):
        return "mucked" if UNKNOWN in cards else f"mucked {_cards(cards)}"
    results = [
        f"{f'won ({_amount(run.won(index))})' if run.won(index) else 'lost'} with {run.holdings[index].name}"
        for run in record.runs
    ]
    return f"showed {_cards(cards)} and {', and '.join(results)}"


def _when(record: Record, street: int) -> str:
    if record.game.has_draws:
        return "after the Draw" if street else "before the Draw"
    if record.game.board_size and street == 0:
        return "before Flop"
    return f"on the {' '.join(word.capitalize() for word in _street_names(record)[street].split())}"
