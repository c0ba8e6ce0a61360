"""A hint, in words that a beginner can read."""

from collections import Counter

from bot.engine.chips import chips
from bot.engine.moves import Move
from bot.services.views.table import PrivateView
from bot.strategy.hints import Hint
from bot.ui.render import text

_WORTH_NAMING = 5  # Percent of the time.
_MOST_NAMED = 3


def hint_words(cards: PrivateView, hint: Hint) -> str:
    (usual, share), *others = _ways(cards, hint)
    what = f"**{usual}** ({share}% of the time)" if others else f"**{usual}**"
    what += "".join(f" or {words} ({percent}%)" for words, percent in others)
    return f"💡 The computer would {what}. {_odds(cards, hint)}".strip()


def usual_move(hint: Hint) -> Move:
    return _merged(hint).most_common(1)[0][0]


def _merged(hint: Hint) -> Counter[Move]:
    """In percent. Raises count as one, at the likeliest size, or three rare sizes would each lose to a call."""
    usual_raise = next((move for move, _ in hint.moves if move.kind == "raise"), None)
    shares = Counter[Move]()
    for move, often in hint.moves:
        shares[usual_raise if usual_raise and move.kind == "raise" else move] += round(100 * often)
    return shares


def _ways(cards: PrivateView, hint: Hint) -> list[tuple[str, int]]:
    common = _merged(hint).most_common(_MOST_NAMED)
    return [(_doing(cards, move), percent) for move, percent in common if percent >= _WORTH_NAMING]


def _doing(cards: PrivateView, move: Move) -> str:
    options, holding = cards.table.options, cards.record.holdings[cards.index]
    if options is None:
        return f"throw {text.cards(sorted(move.cards, reverse=True))}" if move.cards else "keep every card (stand pat)"
    if move.kind == "raise":
        verb = "bet" if options.verb == "bet" else f"{options.verb} to"
        return "go all in" if move.to == holding.bet + holding.stack else f"{verb} {chips(move.to)}"
    if move.kind in ("call", "bring_in"):
        return f"{'call' if move.kind == 'call' else 'bring in'} {chips(options.to_call)}"
    return move.kind


def _odds(cards: PrivateView, hint: Hint) -> str:
    if hint.chance is None:
        return ""
    chance = round(100 * hint.chance)
    figure = "over 99%" if chance > 99 else "under 1%" if chance < 1 else f"about {chance}%"
    words = f"Your chance to win is {figure}"
    if hint.needed is None:
        return f"{words}."
    needed = round(100 * hint.needed)
    words += f", and a call of {chips(cards.price or 0)} needs {needed}% to break even"
    folds = usual_move(hint).kind == "fold"
    if folds and chance > needed:
        return f"{words}, but it expects better hands or more bets to come."
    if not folds and chance < needed:
        return f"{words}, but it counts on others folding, or on winning more later."
    return f"{words}."
