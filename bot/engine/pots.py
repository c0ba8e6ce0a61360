"""Main and side pots, and who wins them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.engine.cards import Card
from bot.engine.chips import share_out
from bot.engine.games import Game
from bot.engine.player import Player
from bot.engine.ranking import NO_HAND
from bot.engine.rules import Rules

Half = Literal["", "high", "low"]


class Pot(NamedTuple):
    amount: int
    players: tuple[int, ...]  # Those who can win it.


class Award(NamedTuple):
    pot: int
    player: int
    amount: int
    half: Half = ""


def build_pots(players: Sequence[Player], dead: int) -> list[Pot]:
    """The chips in the middle, main pot first. The round's bets are not yet in it."""
    paid = [player.paid - player.bet for player in players]
    live = [player.index for player in players if not player.folded]
    ceilings = sorted({paid[index] for index in live})  # What a player must have paid to be in each pot.
    pots, counted = [], 0
    for ceiling in ceilings:
        # The last pot also takes whatever a player paid above its ceiling before folding.
        parts = paid if ceiling == ceilings[-1] else [min(each, ceiling) for each in paid]
        total = dead + sum(parts)
        if total > counted:
            pots.append(Pot(total - counted, tuple([index for index in live if paid[index] >= ceiling])))
        counted = total
    return pots


def halves(pots: list[Pot], chip: int) -> list[list[Pot]]:
    """The pots for each of two boards. The first takes the odd chip."""
    return [[pot._replace(amount=share_out(pot.amount, 2, chip)[board]) for pot in pots] for board in (0, 1)]


def award_pots(
    rules: Rules,
    pots: list[Pot],
    hands: dict[int, list[Card]],
    board: list[Card],
    mucked: list[int],
    game: Game | None = None,
) -> list[Award]:
    """Settle each pot among its players who are in `hands`. If all of them mucked, the last to do so won it.

    `game` is the rules' game as it stands, if the deal has changed what is wild.
    """
    game = game or rules.game
    scores = [{i: game.score(ranking, hole, board) for i, hole in hands.items()} for ranking in game.rankings]
    awards = []
    for number, pot in enumerate(pots):
        rivals = [index for index in pot.players if index in hands]
        if not rivals:
            last = pot.players[0] if len(pot.players) == 1 else max(pot.players, key=mucked.index)
            awards.append(Award(number, last, pot.amount))
            continue
        sides = []
        for score in scores:
            best = max([score[index] for index in rivals])
            if best != NO_HAND:
                sides.append([index for index in rivals if score[index] == best])
        parts: tuple[Half, ...] = ("high", "low") if len(sides) == 2 else ("",)
        amounts = share_out(pot.amount, len(sides), rules.chip)
        for half, winners, amount in zip(parts, sides, amounts, strict=True):
            shares = share_out(amount, len(winners), rules.chip)
            awards += [Award(number, i, share, half) for i, share in zip(winners, shares, strict=True) if share]
    return awards
