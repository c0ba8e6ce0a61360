"""Weak ways to play, like those met at a home game. Part of the training is against them, to learn to punish them."""

from random import random

from bot.strategy.trained.draw import OTHER, PAT, USUAL
from bot.strategy.trained.spots import CALL, FOLD, RAISE, Spot, bets_owed, byte, is_drawing, may_raise, pot, to_call
from training.compiled import kernel

STYLES = ("trained", "plain", "loose", "tight", "bettor", "maniac", "erratic")
TRAINED, PLAIN, LOOSE, TIGHT, BETTOR, MANIAC, ERRATIC = range(len(STYLES))


@kernel
def styled_action(style: int, spot: Spot, chance: float) -> int:
    """`chance` is the hand's, against as many random hands as there are rivals."""
    if is_drawing(spot):
        if style == ERRATIC:
            return int(3 * random())
        if style == MANIAC and random() < 0.15:
            return PAT
        return OTHER if style == LOOSE and random() < 0.3 else USUAL
    action = _wish(style, spot, min(max(chance + 0.1 * (random() - random()), 0.0), 1.0))
    if (action == RAISE and not may_raise(spot)) or (action == FOLD and not to_call(spot)):
        return CALL
    return action


@kernel
def _wish(style: int, spot: Spot, chance: float) -> int:
    if style == ERRATIC:
        return int(3 * random())
    if style == MANIAC:
        return RAISE if random() < 0.75 else CALL
    owed, fair = to_call(spot), 1 / spot.live.bit_count()
    price = owed / (pot(spot) + owed)
    faced = _raises_faced(spot, spot.stage)
    if faced:
        faced = max(faced, bets_owed(spot) - (1 if spot.stage == 0 and spot.actor > 1 else 0))
    warnings = 2 * faced
    for stage in range(spot.stage):
        warnings += _raises_faced(spot, stage)
    wary = chance ** (1 + price * warnings / 2)
    edge = (wary - fair) / (1 - fair)
    if style == LOOSE:
        return RAISE if edge > 0.5 + 0.1 * faced else CALL if chance > 0.6 * min(price, fair) else FOLD
    if style == BETTOR and not faced:
        return RAISE
    if style == TIGHT and spot.stage == 0:
        return RAISE if edge > 0.03 + 0.08 * faced else CALL if edge > -0.05 else FOLD
    if style == TIGHT:
        return RAISE if edge > 0.2 + 0.25 * faced else CALL if wary > price + 0.15 else FOLD
    if edge > 0.15 + 0.15 * faced or (not owed and fair > 0.3 and random() < 0.06):
        return RAISE
    return CALL if wary >= (price if faced or spot.stage else min(price, fair)) else FOLD


@kernel
def _raises_faced(spot: Spot, stage: int) -> int:
    """As if the actor and one rival had raised in turn."""
    raises = byte(spot.bets, stage) - (1 if stage == 0 else 0)
    return raises // 2 if byte(spot.aggressors, stage) == spot.actor + 1 else (raises + 1) // 2
