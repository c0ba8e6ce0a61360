"""The unseen cards that would improve a hand, where just one comes next."""

from collections import Counter
from collections.abc import Iterator

from bot.engine.cards import RANKS, Card, Cards, rank_of
from bot.engine.games import Game
from bot.engine.record import Record
from bot.engine.values import Category, HandValue
from bot.strategy.review.findings import Goal, Outs
from bot.strategy.sound.habits import draws_in

_NINE = RANKS.index("9")


def outs(record: Record, player: int, thrown: Cards = ()) -> Outs:
    """The most first. In a draw game they are for what is thrown, if that is one card."""
    game, held, board = record.game, record.cards(player), record.board
    if game.has_draws:
        comes_next = len(thrown) if len(record.draws(player)) < draws_in(game) else 0
        kept = tuple(card for card in held if card not in thrown)
    else:
        later = game.streets[record.street + 1 :]
        comes_next, kept = later[0].board + later[0].up + later[0].down if later else 0, held
    if comes_next != 1:
        return ()
    seen, now = {card for event in record.card_events for card in event.cards}, game.values(held, board)
    made = (_made_by(card, game, kept, board, now) for card in game.deck if card not in seen)
    return tuple(Counter(goal for goals in made for goal in goals).most_common())


def _made_by(card: Card, game: Game, kept: Cards, board: Cards, now: tuple[HandValue, ...]) -> Iterator[Goal]:
    hole, shared = (kept, (*board, card)) if game.board_size else ((*kept, card), board)
    for value in game.values(hole, shared):
        goal = _goal(value)
        if (
            goal is not None
            and goal not in map(_goal, now)
            and (value.is_low or _is_own(value, card, game, kept, shared))
        ):
            yield goal


def _goal(value: HandValue) -> Goal | None:
    if value.ranking == "8-or-better":
        return "low"
    if value.ranking == "badugi":
        return Category.BADUGI if len(value.ranks) == 4 else None
    if value.is_low:
        is_made = value.category == Category.HIGH_CARD and len(value.ranks) == 5 and value.ranks[0] <= _NINE
        return "nine low" if is_made else None
    return None if value.category == Category.HIGH_CARD else value.category


def _is_own(value: HandValue, card: Card, game: Game, kept: Cards, board: Cards) -> bool:
    """A pair on the board, or a hand that lies there whole, is everybody's."""
    if not game.board_size:
        return True
    if value.category <= Category.TRIPS:
        return rank_of(card) in map(rank_of, kept) or game.is_wild(card)
    high = game.rankings[0]
    if game.hole_cards_used or high.value is None:
        return True
    shared = high.value(high.score(board))
    return shared.category != value.category or (shared.ranks != value.ranks and value.category != Category.QUADS)
