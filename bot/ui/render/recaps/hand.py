"""The hand of the night, which is the one with the biggest pot."""

from collections import Counter

from bot.engine.cards import Cards, rank_of
from bot.engine.chips import chips
from bot.engine.hand_names import short_name
from bot.history import story
from bot.services.records.hand_view import HandView
from bot.ui.pictures.names import shortened
from bot.ui.pictures.poster import Highlight
from bot.ui.render import text
from bot.ui.render.recaps.pages import Chapter, Replay
from bot.words import _, capitalised, listed, pgettext

_MOST_CARDS, _NAME_LENGTH = 5, 12


def chapter(hand: HandView) -> Chapter:
    names = [text.name(person, 16) for person in hand.people]
    winners = story.outcome(hand.record, names, brief=True)
    where = _("Hand #{number} had the biggest pot. `/hand number:{number}` has every move.", number=hand.number)
    return Chapter(_("Hand of the night"), [*winners, f"-# {where}"], Replay(hand.number))


def highlight(hand: HandView) -> Highlight | None:
    """Of whoever won the most in it."""
    record = hand.record
    if not record.awards:
        return None
    winner = max((award.player for award in record.awards), key=record.won)
    run = max(record.runs, key=lambda each: each.won(winner))
    holding = run.holdings[winner]
    how = pgettext("picture", "Everybody else folds")
    if record.showdown:
        how = listed(map(short_name, run.values_won_with(winner))) if holding.shown else ""
    cards = _in_order(holding.winning) if len(holding.winning) <= _MOST_CARDS else ()
    name = shortened(hand.people[winner].called, _NAME_LENGTH)
    who = pgettext("picture", "{name} wins {amount}", name=name, amount=chips(record.won(winner)))
    return Highlight(_("Hand of the night"), hand.number, who, capitalised(how), cards, record.game.wild)


def _in_order(cards: Cards) -> Cards:
    """As a player would lay them out: three of a kind before its pair."""
    alike = Counter(map(rank_of, cards))
    return tuple(sorted(cards, key=lambda card: (alike[rank_of(card)], rank_of(card)), reverse=True))
