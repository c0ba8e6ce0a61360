"""A hand in words."""

from collections.abc import Iterator, Sequence

from bot.engine.cards import UNKNOWN, Card, show
from bot.engine.chips import chips
from bot.engine.hand_names import name_against, wild_name, with_stand_ins
from bot.engine.moves import Event, Lapse
from bot.engine.record import Record
from bot.engine.rules import Rules
from bot.engine.values import HandValue
from bot.history.stages import Stage, stages

_PHRASES = {
    "blind": "posts {}",
    "dead_blind": "posts a dead {}",
    "straddle": "straddles for {}",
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
    "throw": "throws a card",
}
_LAPSES: dict[Lapse, str] = {"timeout": "{} (timed out)", "away": "{} (away)", "gone": "{} (out of the game)"}
BOARD_NAMES = ("first board", "second board")


def title(rules: Rules, record: Record | None = None) -> str:
    """Given a hand, it says what is wild at this point of it, and whether it is a bomb pot."""
    wild = (record or rules).game.wild
    # Another room's hand may have no blinds to name.
    parts = [f"{rules.variant} {rules.stakes}" if rules.stakes.high else str(rules.variant)]
    if record and record.setup.bomb:
        parts.append("bomb pot")
    elif rules.big_blind_ante:
        parts.append(f"big-blind ante {chips(rules.ante)}")
    elif rules.ante:
        parts.append(f"ante {chips(rules.ante)}")
    if wild:
        parts.append(wild_name(wild))
    return ", ".join(parts)


def phrase(event: Event) -> str:
    """What a player did, for all to hear; nothing for a card that is dealt or shown."""
    if event.kind == "draw":
        return f"draws {len(event.cards)}" if event.cards else "stands pat"
    words = _PHRASES.get(event.kind, "").format(chips(event.amount))
    return f"{words} (all in)" if words and event.all_in and event.amount else words


def _stage_lines(record: Record, names: Sequence[str]) -> list[str]:
    lines = []
    for stage in stages(record):
        said = list(said_backwards(record, stage, names, with_cards=True))[::-1]
        events = record.events[stage.places.start : stage.places.stop]
        board = [card for event in events if event.kind == "board" for card in event.cards]
        heading = f"{stage.name} {show(board, _wild_on(record, stage.street))}" if board else stage.name
        if said:
            lines.append(f"{heading}: {', '.join(said)}")
        elif board:
            lines.append(heading)
    if record.second_board:
        lines.append(f"Second board {show(record.second_board, record.game.wild)}")
    return lines


def said_backwards(record: Record, stage: Stage, names: Sequence[str], with_cards: bool = False) -> Iterator[str]:
    """What happened in a stage, the latest first. A reader who stops early pays only for what was read."""
    all_check = _all_check(record, stage)
    if all_check:
        yield "all check"
    extra_cards, changes, wild = _extra_cards(record), _changes_of_wild(record), _wild_on(record, stage.street)
    antes = 0
    for place in reversed(stage.places):
        event = record.events[place]
        if event.kind == "ante" and record.rules.big_blind_ante and not record.setup.bomb:
            yield f"{names[event.player]} antes {chips(event.amount)} for the table"
        elif event.kind == "ante":
            antes += event.amount
        elif event.kind == "run_twice":
            yield "they run it twice"
        elif event.kind == "halt":
            yield "the hand is settled as it stands"
        elif place in changes:
            yield f"now {wild_name(changes[place])}"
        words = "" if all_check and event.kind == "check" else phrase(event)
        known = with_cards and _any_known(event.cards)
        if place in extra_cards:
            words = f"gets {show(event.cards, wild)} as an extra card" if known else "gets an extra card"
        elif known:
            words = _with_cards(event, wild) or words
        if event.lapse:
            words = _LAPSES[event.lapse].format(words)
        if words:
            yield f"{names[event.player]} {words}"
    if antes:
        yield f"{'bomb pot ' if record.setup.bomb else ''}antes of {chips(antes)}"


def _wild_on(record: Record, street: int) -> tuple[int, ...]:
    """The ranks that were wild once this street was dealt."""
    ups = [event for event in record.card_events if event.kind == "up" and event.street <= street]
    return record.rules.game.after([card for event in ups for card in event.cards]).wild


def _extra_cards(record: Record) -> set[int]:
    """The places of the down cards that a player was dealt after their up card of the same street."""
    places, dealt_up = set(), set()
    for place in record.digest.card_places:
        event = record.events[place]
        if event.kind == "up":
            dealt_up.add((event.street, event.player))
        elif event.kind == "down" and (event.street, event.player) in dealt_up:
            places.add(place)
    return places


def _changes_of_wild(record: Record) -> dict[int, tuple[int, ...]]:
    """The wild ranks after each street's deal that changed them, by the place of its last up card."""
    game = record.rules.game
    if game.followed is None:
        return {}
    ups = [place for place in record.digest.card_places if record.events[place].kind == "up"]
    changes, wild = {}, game.wild
    for street, last in {record.events[place].street: place for place in ups}.items():
        if (now := _wild_on(record, street)) != wild:
            changes[last] = wild = now
    return changes


def _all_check(record: Record, stage: Stage) -> bool:
    """Whether the street is over, and three or more players chose to do nothing but check."""
    if stage.street >= record.street and not record.over:
        return False
    checks = 0
    for place in reversed(stage.places):
        event = record.events[place]
        if event.lapse or event.kind == "halt":
            return False
        if event.kind == "check":
            checks += 1
        elif phrase(event):
            return False
    return checks > 2


def _any_known(cards: Sequence[Card]) -> bool:
    return any(card != UNKNOWN for card in cards)


def _first_cards(record: Record, player: int) -> list[Card]:
    extra_cards = _extra_cards(record)
    events = [record.events[place] for place in record.digest.card_places if place not in extra_cards]
    deals = [event for event in events if event.kind in ("down", "up")]
    return [card for deal in deals if (deal.street, deal.player) == (0, player) for card in deal.cards]


def _with_cards(event: Event, wild: Sequence[int]) -> str:
    cards = show(event.cards, wild)
    if event.kind == "down" and event.street > 0:
        return f"gets {cards}"
    if event.kind == "up" and event.street > 0:
        return f"is dealt {cards}"
    return f"throws {cards}" if event.kind in ("draw", "throw") else ""


def outcome(record: Record, names: Sequence[str], brief: bool = False) -> list[str]:
    """A line for each winner, of each board. A brief one counts their side pots, and does not list them."""
    if record.over and not record.pots:
        if record.showdown:
            return ["No bet was matched, so there is no pot"]
        return [f"{names[record.live[0]]} wins, with nothing in the pot"]  # The small blind was dead.
    if record.second_board is None:
        return _winners(record, names, brief)
    boards = zip(record.runs, BOARD_NAMES, strict=True)
    return [line for run, board in boards for line in _winners(run, names, brief, f" on the {board}")]


def _winners(record: Record, names: Sequence[str], brief: bool, where: str = "") -> list[str]:
    lines = []
    for player in dict.fromkeys(award.player for award in record.awards):
        line = f"{names[player]} wins {chips(record.won(player))}{where}"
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
    values = record.values_won_with(player)
    if len(values) == 1:
        return _named(record, player, values[0])
    low = sum(award.amount for award in record.awards if award.player == player and award.half == "low")
    halves = zip(values, (record.won(player) - low, low), strict=True)
    return " and ".join(f"{_named(record, player, value)} ({chips(amount)})" for value, amount in halves)


def shown_hand(record: Record, player: int) -> str:
    """Its name on each board, with any kicker that won or lost it a pot, and what its wild cards stand for."""
    if record.over and record.second_board is not None:
        return " / ".join(shown_hand(run, player) for run in record.runs)
    return "; ".join(_named(record, player, value) for value in record.holdings[player].values)


def _named(record: Record, player: int, value: HandValue) -> str:
    takes_low_half = value.is_low and len(record.game.rankings) > 1
    rivals: set[int] = set()
    for award in record.awards:
        contenders = record.pots[award.pot].players
        if (award.half == "low") == takes_low_half and player in contenders:
            rivals.update(contenders if award.player == player else [award.player])
    name = name_against(value, [each for rival in rivals for each in record.holdings[rival].values])
    return with_stand_ins(name, value, record.game.wild)


def story(record: Record, names: Sequence[str]) -> list[str]:
    """The whole hand, with every card that the record holds."""
    lines = [title(record.rules, record)]
    for index, name in enumerate(names):
        dealt = _first_cards(record, index)
        if _any_known(dealt):
            lines.append(f"{name} is dealt {show(dealt, _wild_on(record, 0))}")
    lines += _stage_lines(record, names)
    afterwards = []
    for index, holding in enumerate(record.holdings):
        if holding.name:
            shown = f"{show(record.cards(index), record.game.wild)}: {shown_hand(record, index)}"
            if holding.folded or record.mucked(index):
                afterwards.append(f"After the hand, {names[index]} shows {shown}")
            else:
                lines.append(f"{names[index]} shows {shown}")
    return lines + outcome(record, names) + afterwards
