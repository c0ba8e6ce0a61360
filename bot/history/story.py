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
from bot.words import N_, _, listed

_PHRASES = {
    "blind": N_("{name} posts {amount}"),
    "dead_blind": N_("{name} posts a dead {amount}"),
    "straddle": N_("{name} straddles for {amount}"),
    "fold": N_("{name} folds"),
    "forfeit": N_("{name} folds"),
    "check": N_("{name} checks"),
    "call": N_("{name} calls {amount}"),
    "bring_in": N_("{name} brings it in for {amount}"),
    "bet": N_("{name} bets {amount}"),
    "raise": N_("{name} raises to {amount}"),
    "complete": N_("{name} completes to {amount}"),
    "uncalled": N_("{name} takes back {amount}"),
    "muck": N_("{name} mucks"),
    "throw": N_("{name} throws a card"),
}
_LAPSES: dict[Lapse, str] = {
    "timeout": N_("{move} (timed out)"),
    "away": N_("{move} (away)"),
    "gone": N_("{move} (out of the game)"),
}
_WINS = (  # With one board, on the first of two, and on the second. Each without and with the hand that won.
    (N_("{name} wins {amount}"), N_("{name} wins {amount} with {hand}")),
    (N_("{name} wins {amount} on the first board"), N_("{name} wins {amount} on the first board with {hand}")),
    (N_("{name} wins {amount} on the second board"), N_("{name} wins {amount} on the second board with {hand}")),
)


def title(rules: Rules, record: Record | None = None) -> str:
    """Given a hand, it says what is wild at this point of it, and whether it is a bomb pot."""
    wild = (record or rules).game.wild
    # Another room's hand may have no blinds to name.
    parts = [f"{rules.variant} {rules.stakes}" if rules.stakes.high else str(rules.variant)]
    if record and record.setup.bomb:
        parts.append(_("bomb pot"))
    elif rules.big_blind_ante:
        parts.append(_("big-blind ante {ante}", ante=chips(rules.ante)))
    elif rules.ante:
        parts.append(_("ante {ante}", ante=chips(rules.ante)))
    if wild:
        parts.append(wild_name(wild))
    return ", ".join(parts)


def phrase(event: Event, name: str) -> str:
    """What a player did, for all to hear; nothing for a card that is dealt or shown."""
    if event.kind == "draw":
        return (
            _("{name} draws {count}", name=name, count=len(event.cards))
            if event.cards
            else _("{name} stands pat", name=name)
        )
    if event.kind not in _PHRASES:
        return ""
    move = _(_PHRASES[event.kind], name=name, amount=chips(event.amount))
    return _("{move} (all in)", move=move) if event.all_in and event.amount else move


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
        lines.append(_("Second board {cards}", cards=show(record.second_board, record.game.wild)))
    return lines


def said_backwards(record: Record, stage: Stage, names: Sequence[str], with_cards: bool = False) -> Iterator[str]:
    """What happened in a stage, the latest first. A reader who stops early pays only for what was read."""
    all_check = _all_check(record, stage)
    if all_check:
        yield _("all check")
    extra_cards, changes, wild = _extra_cards(record), _changes_of_wild(record), _wild_on(record, stage.street)
    antes = 0
    for place in reversed(stage.places):
        event = record.events[place]
        if event.kind == "ante" and record.rules.big_blind_ante and not record.setup.bomb:
            yield _("{name} antes {amount} for the table", name=names[event.player], amount=chips(event.amount))
        elif event.kind == "ante":
            antes += event.amount
        elif event.kind == "run_twice":
            yield _("they run it twice")
        elif event.kind == "halt":
            yield _("the hand is settled as it stands")
        elif place in changes:
            yield _("now {ranks_are_wild}", ranks_are_wild=wild_name(changes[place]))
        name = names[event.player]
        words = "" if all_check and event.kind == "check" else phrase(event, name)
        known = with_cards and _any_known(event.cards)
        if place in extra_cards:
            cards = show(event.cards, wild) if known else ""
            words = (
                _("{name} gets {cards} as an extra card", name=name, cards=cards)
                if known
                else _("{name} gets an extra card", name=name)
            )
        elif known:
            words = _with_cards(event, name, wild) or words
        if words:
            yield _(_LAPSES[event.lapse], move=words) if event.lapse else words
    if antes:
        amount = chips(antes)
        yield (
            _("bomb pot antes of {amount}", amount=amount)
            if record.setup.bomb
            else _("antes of {amount}", amount=amount)
        )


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
        elif phrase(event, ""):
            return False
    return checks > 2


def _any_known(cards: Sequence[Card]) -> bool:
    return any(card != UNKNOWN for card in cards)


def _first_cards(record: Record, player: int) -> list[Card]:
    extra_cards = _extra_cards(record)
    events = [record.events[place] for place in record.digest.card_places if place not in extra_cards]
    deals = [event for event in events if event.kind in ("down", "up")]
    return [card for deal in deals if (deal.street, deal.player) == (0, player) for card in deal.cards]


def _with_cards(event: Event, name: str, wild: Sequence[int]) -> str:
    cards = show(event.cards, wild)
    if event.kind == "down" and event.street > 0:
        return _("{name} gets {cards}", name=name, cards=cards)
    if event.kind == "up" and event.street > 0:
        return _("{name} is dealt {cards}", name=name, cards=cards)
    return _("{name} throws {cards}", name=name, cards=cards) if event.kind in ("draw", "throw") else ""


def outcome(record: Record, names: Sequence[str], brief: bool = False) -> list[str]:
    """A line for each winner, of each board. A brief one counts their side pots, and does not list them."""
    if record.over and not record.pots:
        if record.showdown:
            return [_("No bet was matched, so there is no pot")]
        return [_("{name} wins, with nothing in the pot", name=names[record.live[0]])]  # The small blind was dead.
    if record.second_board is None:
        return _winners(record, names, brief)
    return [line for board, run in enumerate(record.runs, start=1) for line in _winners(run, names, brief, board)]


def _winners(record: Record, names: Sequence[str], brief: bool, board: int = 0) -> list[str]:
    lines = []
    for player in dict.fromkeys(award.player for award in record.awards):
        hand = _winning_hand(record, player) if record.showdown and record.holdings[player].name else ""
        line = _(_WINS[board][bool(hand)], name=names[player], amount=chips(record.won(player)), hand=hand)
        if record.showdown and len(record.pots) > 1:
            line += f" ({_pots_named({award.pot for award in record.awards if award.player == player}, brief)})"
        lines.append(line)
    return lines


def _pots_named(pots: set[int], brief: bool) -> str:
    main = [_("main pot")] if 0 in pots else []
    sides = [_("side pot {number}", number=pot) for pot in sorted(pots) if pot]
    return ", ".join(main + ([_("{count} side pots", count=len(sides))] if brief and len(sides) > 1 else sides))


def _winning_hand(record: Record, player: int) -> str:
    if len(record.game.rankings) == 1:
        return shown_hand(record, player)
    values = record.values_won_with(player)
    if len(values) == 1:
        return _named(record, player, values[0])
    low = sum(award.amount for award in record.awards if award.player == player and award.half == "low")
    halves = zip(values, (record.won(player) - low, low), strict=True)
    return listed(f"{_named(record, player, value)} ({chips(amount)})" for value, amount in halves)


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
            lines.append(_("{name} is dealt {cards}", name=name, cards=show(dealt, _wild_on(record, 0))))
    lines += _stage_lines(record, names)
    afterwards = []
    for index, holding in enumerate(record.holdings):
        if holding.name:
            shown = f"{show(record.cards(index), record.game.wild)}: {shown_hand(record, index)}"
            if holding.folded or record.mucked(index):
                afterwards.append(_("After the hand, {name} shows {cards}", name=names[index], cards=shown))
            else:
                lines.append(_("{name} shows {cards}", name=names[index], cards=shown))
    return lines + outcome(record, names) + afterwards
