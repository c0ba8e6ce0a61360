"""Who plays the next hand, in which order, at which game, and for which blinds."""

import random

from bot.engine.button import between, clockwise, next_positions, positions_before
from bot.engine.cards import DECK
from bot.engine.games import GAMES
from bot.engine.rules import Setup
from bot.services.table.state import TableState


def draw_for_button(state: TableState, rng: random.Random) -> None:
    cards = dict(zip(state.playing, rng.sample(DECK, len(state.playing)), strict=True))
    state.positions = positions_before(state.playing, max(cards, key=cards.__getitem__))
    if state.format.mix or not GAMES[state.variant.game].is_stud:
        state.high_cards = [(state.seats[place].player, card) for place, card in cards.items()]


def next_button(state: TableState) -> int:
    """The player who has the next button or, if it is dead, its place in the order."""
    assert state.positions
    positions, dealt = next_positions(state.playing, state.positions)
    return state.seats[clockwise(dealt, positions.button)[-1]].player


def next_big_blind(state: TableState) -> int:
    seated = [place for place, seat in enumerate(state.seats) if not seat.gone]
    return state.seats[clockwise(seated, state.positions.big_blind if state.positions else -1)[0]].player


def line_up(state: TableState) -> tuple[list[int], Setup]:
    """Move the button on, and return the players in order with the hand's setup."""
    assert state.positions
    _turn_the_mix(state)
    rules = state.format.rules(state.stakes, state.variant)
    playing, last = state.playing, state.positions
    state.positions, dealt = next_positions(playing, last)
    button, small, big = state.positions
    stud = rules.game.is_stud
    if stud:
        dealt = playing
    else:
        for place in between(list(range(len(state.seats))), last.big_blind, big):
            state.seats[place].owes_blind = state.kind != "tournament"
    too_many = max(len(dealt) - rules.game.max_seats, 0)
    dealt = clockwise(dealt, button if stud else big)[too_many:]
    order = sorted(dealt) if stud else clockwise(dealt, button)
    blinds = []
    for place in order:
        seat = state.seats[place]
        full = place == big or seat.owes_blind
        blinds.append(rules.big_blind if full else rules.small_blind if place == small else 0)
        seat.owes_blind = seat.owes_blind and stud
    seats = [state.seats[place] for place in order]
    stacks = tuple(seat.stack for seat in seats)
    setup = Setup(rules, stacks, (rules.ante,) * len(seats), tuple(blinds), 0 if stud else order.index(big))
    return [seat.player for seat in seats], setup


def _turn_the_mix(state: TableState) -> None:
    if not state.format.mix or state.format.mix.button_picks:
        return
    if state.orbit_left == 0:
        variants = state.format.variants
        state.variant = variants[(variants.index(state.variant) + 1) % len(variants)]
    state.orbit_left = (state.orbit_left or len(state.playing)) - 1
