"""Who shows, and in which order."""

from bot.engine.hand import Hand
from bot.engine.moves import RAISES
from bot.engine.player import Player
from bot.engine.ranking import NO_HAND


def turn_up_hands(hand: Hand) -> None:
    """Everybody shows, unless the table mucks and nobody is all in. Then only a hand that is winning so far does."""
    if not hand.rules.muck or hand.halted or not all(player.stack for player in hand.live):
        for player in hand.live:
            if not player.shown:
                hand.show(player.index)
        return
    game = hand.game
    best = [NO_HAND] * len(game.rankings)
    for player in _in_order(hand):
        scores = [game.score(ranking, player.cards, hand.board) for ranking in game.rankings]
        if any(score != NO_HAND and score >= to_beat for score, to_beat in zip(scores, best, strict=True)):
            hand.show(player.index)
            best = [max(pair) for pair in zip(scores, best, strict=True)]
        else:
            hand.muck(player.index)


def _in_order(hand: Hand) -> list[Player]:
    """From the last to bet or raise in the final round or, if nobody did, from the first to act."""
    raisers = [event.player for event in hand.events if event.street == hand.street and event.kind in RAISES]
    first = raisers[-1] if raisers else hand.opener()
    return sorted(hand.live, key=lambda player: (player.index < first, player.index))
