"""A review of a hand, in words."""

from bot.engine.chips import chips
from bot.engine.values import Category
from bot.history.stages import street_name
from bot.services.records.hand_view import HandView
from bot.strategy.review import MOST_TURNS, Review
from bot.strategy.review.findings import Finding, Goal, Verdict
from bot.ui.message import Button, Message, route
from bot.ui.render import hint_text, text

_VERDICTS: dict[Verdict, str] = {
    "sound": "✅ The computer plays it that way too.",
    "close": "⚖️ That is close, or depends on the kind of player you face.",
    "unknown": "🤷 I can't judge that move.",
    "good hand folded": "❌ That was a mistake. Your hand was well worth the price, against tight or loose players.",
    "poor call": "❌ That was a mistake. The call cost too much, against tight or loose players.",
    "bet missed": "❌ That was a mistake. You were all but sure to win, and it was your last chance to bet.",
    "wild bet": "❌ That was a mistake. It risks so much that it pays only if everybody folds over nine times in ten.",
    "poor draw": "❌ That was a mistake. It lost much of your chance to win, against tight or loose players.",
    "solved loss": "❌ That was a mistake. This spot is solved, and the move loses over a quarter of the pot on average.",
}
_GOALS: dict[Goal, str] = {
    Category.PAIR: "{} to a pair",
    Category.TWO_PAIR: "{} to two pair",
    Category.TRIPS: "{} to three of a kind",
    Category.STRAIGHT: "{} to a straight",
    Category.FLUSH: "{} to a flush",
    Category.FULL_HOUSE: "{} to a full house",
    Category.QUADS: "{} to four of a kind",
    Category.STRAIGHT_FLUSH: "{} to a straight flush",
    Category.FIVE_OF_A_KIND: "{} to five of a kind",
    Category.BADUGI: "{} to a badugi",
    "low": "{} to a low",
    "nine low": "{} to a nine low or better",
}


def button(number: int) -> Button:
    return Button("Review", route("review", number))


def review_messages(hand: HandView, review: Review) -> list[Message]:
    if not review.findings:
        return [Message(f"You made no choice of your own in hand #{hand.number}, so there is nothing to review.")]
    notes = ["-# Each turn is judged by what you could see then, and not by how the hand ended."]
    if any(finding.outs for finding in review.findings):
        notes.append("-# Outs are the unseen cards that would improve your hand. They may not win it.")
    if review.for_prizes:
        notes.append("-# The figures count chips, and leave out the tournament's prizes.")
    if not review.is_whole:
        notes.append(f"-# Only your first {MOST_TURNS} turns are reviewed.")
    parts = [f"**Review of hand #{hand.number}**", *(_turn(hand, each) for each in review.findings), "\n".join(notes)]
    return [Message(words, secret=True) for words in text.packed(parts, between="\n\n")]


def _turn(hand: HandView, finding: Finding) -> str:
    (player, record, options, _), hint = finding.turn, finding.hint
    wild = record.game.wild
    held, board = text.cards(record.cards(player), wild), text.cards(record.board, wild)
    cards = f"{held} on {board}" if board else held
    lines = [f"**{street_name(record, record.street)}** · {cards} · pot {chips(record.pot)}"]
    lines.append(f"{_did(finding)} {_VERDICTS[finding.verdict]}")
    if finding.verdict != "sound" or len(hint.ways) > 1 or hint.usual != finding.turn.move:
        lines.append(hint_text.would_do(hint, record, player, options))
    figures = [hint_text.chance_words(hint, hand.people)] if hint.chance is not None else []
    if options and hint.needed is not None:
        figures.append(hint_text.price_words(hint, options))
    if finding.outs:
        figures.append(f"Outs: {', '.join(_GOALS[goal].format(count) for goal, count in finding.outs)}.")
    return "\n".join([*lines, f"-# {' '.join(figures)}"] if figures else lines)


def _did(finding: Finding) -> str:
    _, _, options, move = finding.turn
    if options is None:
        return f"You threw {text.cards(sorted(move.cards, reverse=True))}." if move.cards else "You stood pat."
    if move.kind == "raise":
        said = {"bet": "You bet {}.", "raise": "You raised to {}.", "complete": "You completed to {}."}
        return said[options.verb].format(chips(move.to))
    return {"fold": "You folded.", "check": "You checked."}.get(move.kind, f"You called {chips(options.to_call)}.")
