"""What must hold after every step of the monkey. To add one, write a function and mark it."""

import logging

import discord

from tests.flows import checks
from tests.flows.monkey.books import Books
from tests.flows.monkey.tables import MOVES, RESTARTS

INVARIANTS = []


def invariant(check):
    INVARIANTS.append(check)
    return check


@invariant
async def all_is_answered_nothing_leaks_and_the_books_balance(monkey):
    await monkey.server.check()


@invariant
async def no_error_is_raised_or_logged(monkey):
    errors = [logging.Formatter().format(record) for record in monkey.logged if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)
    monkey.server.env.raise_errors()


@invariant
async def no_card_is_logged(monkey):
    assert not (lines := checks.cards_logged(monkey.logged)), lines


@invariant
async def every_hand_offers_a_way_on(monkey):
    """That the way leads to the hand's end is tried by `steps.finish_every_hand`."""
    for table in monkey.tables:
        if table.hand and (table.paused or table.on_turn):
            offered = {control.route for control in table.controls}
            needed = RESTARTS if table.paused else MOVES
            assert offered & set(needed), f"hand {table.hand} needs one of {needed}, but offers {sorted(offered)}"


@invariant
async def the_rules_for_chips_at_stake_hold(monkey):
    """That no command holds up a hand is tried by `steps.stall`."""
    books = Books(monkey.server.truth, monkey.server.guild.id)
    faults = monkey.referee.faults(books, monkey.request, discord.utils.utcnow().timestamp())
    assert not faults, "; ".join(faults)
