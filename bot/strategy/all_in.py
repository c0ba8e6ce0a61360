"""What each player won in an all-in hand, and what their chances were worth as the hands were turned up."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from bot.engine.cards import Card, rank_of
from bot.engine.games import Game
from bot.engine.moves import Event
from bot.engine.ranking import NO_HAND
from bot.engine.record import Record
from bot.strategy.run_outs import MOST_RUN_OUTS, RUN_OUT_BUDGET
from bot.strategy.scoring import effort, scorers

Hands = dict[int, list[Card]]


class Luck(NamedTuple):
    """Of the pots that two or more could win."""

    won: int
    worth: int


class _Ending(NamedTuple):
    game: Game  # With what is wild by then.
    hands: Hands
    board: list[Card]


def was_run_out(record: Record) -> bool:
    """Whether the hands were turned up with cards to come."""
    kinds = [event.kind for event in record.card_events]
    return "show" in kinds and not {"board", "up", "down"}.isdisjoint(kinds[kinds.index("show") :])


def luck(record: Record) -> dict[int, Luck]:
    """For each player still in a hand that `was_run_out`. A second board changes nobody's chances."""
    pots = {number: pot for number, pot in enumerate(record.pots) if len(pot.players) > 1}
    worth, endings = dict.fromkeys(record.live, 0.0), 0
    for game, hands, board in _endings(record):
        endings += 1
        scores = [{player: score(hand, board) for player, hand in hands.items()} for score in scorers(game)]
        for pot in pots.values():
            sides = _winners(scores, pot.players)
            for winners in sides:
                for player in winners:
                    worth[player] += pot.amount / len(sides) / len(winners)
    awards = [award for award in record.awards if award.pot in pots]
    return {
        player: Luck(sum(award.amount for award in awards if award.player == player), round(total / endings))
        for player, total in worth.items()
    }


def _winners(scores: list[dict[int, int]], rivals: Sequence[int]) -> list[list[int]]:
    """Under each ranking for which one of them qualifies."""
    sides = []
    for score in scores:
        if (best := max([score[player] for player in rivals])) != NO_HAND:
            sides.append([player for player in rivals if score[player] == best])
    return sides


def _endings(record: Record) -> Iterator[_Ending]:
    """All of them or, if there are too many, a sample. As at the table, a card that nobody saw may still come."""
    game, events = record.rules.game, record.card_events
    turned_up = next(place for place, event in enumerate(events) if event.kind == "show")
    before, shows = events[:turned_up], events[turned_up : turned_up + len(record.live)]
    hands = {show.player: list(show.cards) for show in shows}
    board, face_up = _cards(before, "board"), _cards(before, "up")
    unseen = sorted(set(game.deck).difference(board, face_up, *hands.values()))
    rng = random.Random(str(unseen))  # The same cards always give the same figure.
    count = min(MOST_RUN_OUTS, RUN_OUT_BUDGET // (len(hands) * effort(game)))
    due = game.board_size - len(board)
    if game.is_stud:
        folded_down = len(_cards([event for event in before if event.player not in hands], "down"))
        for _ in range(count):
            stub = rng.sample(unseen, len(unseen) - folded_down)
            yield _stud_ending(game, shows[0].street, hands, face_up, stub)
    elif comb(len(unseen), due) <= MOST_RUN_OUTS:
        yield from (_Ending(game, hands, [*board, *cards]) for cards in combinations(unseen, due))
    else:
        yield from (_Ending(game, hands, board + rng.sample(unseen, due)) for _ in range(count))


def _cards(events: list[Event], kind: str) -> list[Card]:
    return [card for event in events if event.kind == kind for card in event.cards]


def _stud_ending(game: Game, first_street: int, hands: Hands, face_up: list[Card], stub: list[Card]) -> _Ending:
    hands, face_up = {player: hand.copy() for player, hand in hands.items()}, face_up.copy()
    board = []
    for street in game.streets[first_street:]:
        if len(stub) < len(hands):
            board.append(stub.pop())
            break
        for hand in hands.values():
            hand.append(card := stub.pop())
            if street.up:
                face_up.append(card)
                if rank_of(card) == game.bonus:
                    hand.append(stub.pop())
    return _Ending(game if game.followed is None else game.after(face_up), hands, board)
