"""A review of a hand, in words."""

from bot.engine.chips import chips
from bot.engine.values import Category
from bot.history.stages import street_name
from bot.services.records.hand_view import HandView
from bot.strategy.review import MOST_TURNS, Review
from bot.strategy.review.findings import Finding, Goal, Verdict
from bot.ui.message import Button, Message, route
from bot.ui.render import hint_text, text
from bot.words import N_, _, pgettext

_VERDICTS: dict[Verdict, str] = {
    "sound": N_("✅ The computer plays it that way too."),
    "close": N_("⚖️ That is close, or depends on the kind of player you face."),
    "unknown": N_("🤷 I can't judge that move."),
    "good hand folded": N_(
        "❌ That was a mistake. Your hand was well worth the price, against tight or loose players."
    ),
    "poor call": N_("❌ That was a mistake. The call cost too much, against tight or loose players."),
    "bet missed": N_("❌ That was a mistake. You were all but sure to win, and it was your last chance to bet."),
    "wild bet": N_(
        "❌ That was a mistake. It risks so much that it pays only if everybody folds over nine times in ten."
    ),
    "poor draw": N_("❌ That was a mistake. It lost much of your chance to win, against tight or loose players."),
    "solved loss": N_(
        "❌ That was a mistake. This spot is solved, and the move loses over a quarter of the pot on average."
    ),
}
_GOALS: dict[Goal, str] = {
    Category.PAIR: N_("{outs} to a pair"),
    Category.TWO_PAIR: N_("{outs} to two pair"),
    Category.TRIPS: N_("{outs} to three of a kind"),
    Category.STRAIGHT: N_("{outs} to a straight"),
    Category.FLUSH: N_("{outs} to a flush"),
    Category.FULL_HOUSE: N_("{outs} to a full house"),
    Category.QUADS: N_("{outs} to four of a kind"),
    Category.STRAIGHT_FLUSH: N_("{outs} to a straight flush"),
    Category.FIVE_OF_A_KIND: N_("{outs} to five of a kind"),
    Category.BADUGI: N_("{outs} to a badugi"),
    "low": N_("{outs} to a low"),
    "nine low": N_("{outs} to a nine low or better"),
}


def button(number: int) -> Button:
    return Button(pgettext("button", "Review"), route("review", number))


def review_messages(hand: HandView, review: Review) -> list[Message]:
    if not review.findings:
        return [
            Message(
                _(
                    "You made no choice of your own in hand #{number}, so there is nothing to review.",
                    number=hand.number,
                )
            )
        ]
    notes = ["-# " + _("Each turn is judged by what you could see then, and not by how the hand ended.")]
    if any(finding.outs for finding in review.findings):
        notes.append("-# " + _("Outs are the unseen cards that would improve your hand. They may not win it."))
    if review.leaves_out_prizes:
        notes.append("-# " + _("The figures count chips, and leave out the tournament's prizes."))
    if not review.is_whole:
        notes.append("-# " + _("Only your first {most_turns} turns are reviewed.", most_turns=MOST_TURNS))
    parts = [
        _("**Review of hand #{number}**", number=hand.number),
        *(_turn(hand, each) for each in review.findings),
        "\n".join(notes),
    ]
    return [Message(words, secret=True) for words in text.packed(parts, between="\n\n")]


def _turn(hand: HandView, finding: Finding) -> str:
    (player, record, options, _move), hint = finding.turn, finding.hint
    wild = record.game.wild
    held, board = text.cards(record.cards(player), wild), text.cards(record.board, wild)
    cards = _("{held} on {board}", held=held, board=board) if board else held
    lines = [f"**{street_name(record, record.street)}** · {cards} · " + _("pot {amount}", amount=chips(record.pot))]
    lines.append(f"{_did(finding)} {_(_VERDICTS[finding.verdict])}")
    if finding.verdict != "sound" or len(hint.ways) > 1 or hint.usual != finding.turn.move:
        lines.append(hint_text.would_do(hint, record, player, options))
    figures = [hint_text.chance_words(hint, hand.people)] if hint.chance is not None else []
    if options and hint.needed is not None:
        figures.append(hint_text.price_words(hint, options))
    if finding.outs:
        figures.append(_outs(finding))
    return "\n".join([*lines, f"-# {' '.join(figures)}"] if figures else lines)


def _outs(finding: Finding) -> str:
    outs = ", ".join(_(_GOALS[goal], outs=count) for goal, count in finding.outs)
    if finding.thrown:
        return _("Outs when you throw {card}: {outs}.", card=text.cards(finding.thrown), outs=outs)
    return _("Outs: {outs}.", outs=outs)


def _did(finding: Finding) -> str:
    options, move = finding.turn.options, finding.turn.move
    if options is None:
        return (
            _("You threw {cards}.", cards=text.cards(sorted(move.cards, reverse=True)))
            if move.cards
            else _("You stood pat.")
        )
    if move.kind == "raise":
        said = {
            "bet": N_("You bet {amount}."),
            "raise": N_("You raised to {amount}."),
            "complete": N_("You completed to {amount}."),
        }
        return _(said[options.verb], amount=chips(move.to))
    return {"fold": _("You folded."), "check": _("You checked.")}.get(
        move.kind, _("You called {amount}.", amount=chips(options.to_call))
    )
