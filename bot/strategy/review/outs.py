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
    if comes_next != 1 or game.followed is not None:  # There any card that is dealt may change what is wild.
        return ()
    seen = {card for event in record.card_events for card in event.cards}
    to_beat = game.score(game.rankings[0], held, board)
    made = (_made_by(card, game, kept, board, to_beat) for card in game.deck if card not in seen)
    has = {_goal(value) for value in game.values(held, board)}
    return tuple(Counter(goal for goals in made for goal in goals if goal not in has).most_common())


def _made_by(card: Card, game: Game, kept: Cards, board: Cards, to_beat: int) -> Iterator[Goal]:
    hole, shared = (kept, (*board, card)) if game.board_size else ((*kept, card), board)
    is_better = game.score(game.rankings[0], hole, shared) > to_beat
    for value in game.values(hole, shared):
        improves = value.is_low or (is_better and _is_own(value, card, game, kept, shared))
        if improves and (goal := _goal(value)) is not None:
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
    high = game.rankings[0]
    shared = high.value(high.score(board))
    if value.category <= Category.TRIPS:
        return rank_of(card) in map(rank_of, kept) or (game.is_wild(card) and shared.category != value.category)
    if game.hole_cards_used or shared.category != value.category:
        return True
    return shared.ranks != value.ranks and value.category != Category.QUADS
