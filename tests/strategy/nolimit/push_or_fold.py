"""Two-handed play with short stacks, against a rival who answers it perfectly."""

import numpy as np

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import CALL, Move
from bot.strategy.nolimit.hands import HIGH, HOLDS, LOW, START, table
from tests.strategy import arena
from tests.strategy.nolimit.heads_up import every_hand


def pushes_and_calls(depth):
    """How often the computer goes all in on the button with each hand, and how often it calls that."""
    dealer = Dealer(arena.table("holdem", "no-limit", depth=depth), DECK, list)
    all_in = Move("raise", depth * arena.BIG_BLIND)
    first = every_hand(dealer.hand)
    assert {move for move in first if move.kind != "fold"} == {all_in}
    dealer.play(dealer.hand.actor, all_in)
    return first[all_in], every_hand(dealer.hand)[CALL]


def exploitability(depth, strategy=pushes_and_calls):
    """In big blinds per 100, over both seats, to a rival who also only goes all in or folds."""
    pushes, calls = strategy(depth)
    meets = ~(HOLDS[LOW] | HOLDS[HIGH]) / 1225
    showdown = meets * depth * (2 * table("share").astype(float)[np.ix_(START, START)] - 1)
    on_the_button = np.maximum(showdown @ calls + meets @ (1 - calls), -0.5)
    in_the_blind = np.maximum(showdown @ pushes, -meets @ pushes) + 0.5 * meets @ (1 - pushes)
    return 100 * (on_the_button.mean() + in_the_blind.mean()) / 2
