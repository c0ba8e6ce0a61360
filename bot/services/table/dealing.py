"""Runs a stored hand through the engine."""

import random
from itertools import count

from bot.engine.cards import DECK, Card
from bot.engine.dealer import Dealer
from bot.engine.moves import Move
from bot.services.table.state import HAND_FORMAT, LiveHand, Step
from bot.storage.forms import Unreadable


def dealer_for(live: LiveHand, rng: random.Random) -> Dealer:
    """The hand as far as it has gone. Any later reshuffle is noted in `live`, so that it comes out the same again."""
    if live.format != HAND_FORMAT or sorted(live.deck) != list(DECK):
        raise Unreadable("its deck is not whole, or its format is unknown")
    uses = count()

    def reshuffle(pile: list[Card]) -> list[Card]:
        use = next(uses)
        if use == len(live.reshuffles):
            live.reshuffles.append(rng.sample(pile, len(pile)))
        return live.reshuffles[use]

    dealer = Dealer(live.setup, live.deck, reshuffle)
    for step in live.steps:
        if step is None:
            dealer.run_out()
        elif take_step(dealer, step.player, step.move) != step:
            raise Unreadable("it plays out differently than it did")
    return dealer


def take_step(dealer: Dealer, index: int, move: Move) -> Step:
    before = len(dealer.hand.events)
    dealer.play(index, move)
    return Step(index, move, dealer.hand.events[before].amount)
