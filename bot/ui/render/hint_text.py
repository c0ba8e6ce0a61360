"""A hint, in words that a beginner can read."""

from collections.abc import Sequence

from bot.engine.chips import chips
from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.services.common.people import Person
from bot.services.views.table import PrivateView
from bot.strategy.hints import Hint
from bot.ui.render import text

_MOST_RIVALS_NAMED = 3
_AIMS = {
    "value": "It puts chips in for value, hoping that worse hands call.",
    "partly a bluff": "Betting this hand is partly a bluff: it gains when others fold, and may still win if they call.",
    "bluff": "Betting this hand is a bluff: it wins mostly by making better hands fold.",
    "pat bluff": "Standing pat with this hand is a bluff, and works only if you go on to bet.",
}
_REASONS = {
    "worth it": "So a call is worth its price.",
    "too dear": "So a call costs too much.",
    "close": "So the price is close either way.",
    "players behind": "Even so, a fold beats a call, because players who have yet to act may hold better hands.",
    "bets to come": "Even so, a fold beats a call, because more bets may come before the showdown.",
    "winnings to come": "Even so, a call beats a fold, because the later betting may win you more.",
}


def hint_words(cards: PrivateView, hint: Hint) -> str:
    table = cards.table
    assert table.hand
    lines = [f"💡 {would_do(hint, cards.record, cards.index, table.options)}"]
    if hint.aim:
        lines[0] += f" {_AIMS[hint.aim]}"
    if hint.chance is not None:
        lines.append(chance_words(hint, table.hand.people))
    if hint.needed is not None and table.options:
        lines.append(f"{price_words(hint, table.options)} {_REASONS[hint.reason] if hint.reason else ''}".strip())
    return "\n".join(lines)


def would_do(hint: Hint, record: Record, index: int, options: Options | None) -> str:
    (usual, share), *others = [(_doing(move, record, index, options), percent) for move, percent in hint.ways]
    if not others:
        return f"The computer would **{usual}**."
    rest = "".join(f" or {words} ({percent}%)" for words, percent in others)
    return f"The computer would **{usual}** ({share}% of the time){rest}."


def chance_words(hint: Hint, people: Sequence[Person]) -> str:
    chance = round(100 * (hint.chance or 0))
    figure = "over 99%" if chance > 99 else "under 1%" if chance < 1 else f"about {chance}%"
    if len(hint.against) > _MOST_RIVALS_NAMED:
        return f"Against the {len(hint.against)} others who are in, your chance to win is {figure}."
    *first, last = (text.name(people[rival], text.SHORT_NAME) for rival in hint.against)
    if first:
        return f"Against the hands that {', '.join(first)} and {last} may hold, your chance to win is {figure}."
    return f"Against the hands that {last} may hold, your chance to win is {figure}."


def price_words(hint: Hint, options: Options) -> str:
    price, needed = chips(options.to_call), round(100 * (hint.needed or 0))
    if hint.for_prizes:
        return f"With the prizes at stake, a call of {price} needs {needed}% to break even."
    return f"A call of {price} needs {needed}% to break even."


def _doing(move: Move, record: Record, index: int, options: Options | None) -> str:
    holding = record.holdings[index]
    if options is None:
        return f"throw {text.cards(sorted(move.cards, reverse=True))}" if move.cards else "keep every card (stand pat)"
    if move.kind == "raise":
        verb = "bet" if options.verb == "bet" else f"{options.verb} to"
        return "go all in" if move.to == holding.bet + holding.stack else f"{verb} {chips(move.to)}"
    if move.kind in ("call", "bring_in"):
        return f"{'call' if move.kind == 'call' else 'bring in'} {chips(options.to_call)}"
    return move.kind
