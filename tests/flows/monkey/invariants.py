"""What must hold after every step of the monkey. To add one, write a function and mark it."""

import logging

from tests.flows import checks
from tests.flows.monkey import fairness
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
async def no_command_gains_its_user_anything_at_anothers_cost(monkey):
    """Manage Server is trusted. That no command holds up a hand is tried by `steps.stall`."""
    truth, member = monkey.server.truth, monkey.acting
    before, monkey.standing = monkey.standing, fairness.standing(truth)
    if before and member and member not in monkey.guild.admins:
        player = truth.player(monkey.server.guild.id, member.id)
        found = list(fairness.gains(before, monkey.standing, player))
        assert not found, f"{member.name} {' and '.join(found)}"
