"""Changing a cash or practice table's terms, from its next hand."""

from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.game.step import Step
from bot.game.table.checks import CLOSING, own_seat, require_host
from bot.game.table.state import Table, TableTerms

_BETTINGS = ("limit", "pot-limit", "no-limit")  # From the cheapest.


def terms_of(table: Table) -> TableTerms:
    """As they will be for the next hand."""
    return table.next_terms or _in_force(table)


def edit(table: Table, step: Step, terms: TableTerms) -> list[int]:
    """Returns the players who must accept, since it raises the stakes."""
    require_host(table, step)
    if table.closing:
        raise Refusal(CLOSING)
    if terms == terms_of(table):
        raise Refusal("That changes nothing. Name the options to change, such as `game` or `stakes`.")
    if terms.max_seats < len(table.seated) + len(table.held):
        raise Refusal(
            "That table would have {max_seats} seats, and {taken} are taken.",
            max_seats=terms.max_seats,
            taken=len(table.seated) + len(table.held),
        )
    is_dearer = _is_dearer(terms, terms_of(table)) and table.policy.uses_bankrolls
    for seat in table.seated:
        seat.must_accept = (seat.must_accept or is_dearer) and seat.player != step.asker.player
    table.next_terms = terms
    table.edits += 1
    return [seat.player for seat in table.seated if seat.must_accept]


def accept(table: Table, step: Step, edits: int) -> None:
    seat = own_seat(table, step)
    if edits != table.edits:
        raise Refusal("The table has been changed again since. Look for the newest change.")
    if not seat.must_accept:
        raise Refusal("You have nothing to accept: you play on as before.")
    seat.must_accept = False
    if not table.next_terms:  # They have been sat out meanwhile.
        seat.sitting_out, seat.timeouts = False, 0


def is_about_to_cost_more(table: Table) -> bool:
    return table.policy.uses_bankrolls and _is_dearer(terms_of(table), _in_force(table))


def apply(table: Table) -> None:
    """Once no hand is under way."""
    terms = table.next_terms
    if not terms or table.hand:
        return
    if terms.format.variants != table.format.variants or terms.format.wild != table.format.wild:
        table.variant, table.wild, table.orbit_left = terms.format.variants[0], (), None
    table.format, table.stakes, table.buy_in = terms.format, terms.stakes, terms.buy_in
    table.max_seats, table.clock, table.role = terms.max_seats, terms.clock, terms.role
    table.next_terms = table.chooser = table.pick = None
    table.chosen = {}  # A straddle was chosen at the old price.
    table.turn += 1
    for seat in table.seated:
        seat.sitting_out = seat.sitting_out or seat.must_accept


def _in_force(table: Table) -> TableTerms:
    return TableTerms(table.format, table.stakes, table.buy_in, table.max_seats, table.clock, table.role)


def _is_dearer(new: TableTerms, old: TableTerms) -> bool:
    return any(now > before for now, before in zip(_costs(new), _costs(old), strict=True))


def _costs(terms: TableTerms) -> tuple[float, ...]:
    """Each way in which a hand can cost more."""
    format, stakes = terms.format, terms.stakes
    ante = max(format.rules(stakes, variant).ante for variant in format.variants)
    bombs = 1 / format.extras.bomb_every if format.extras.bomb_every else 0
    return format.big_blind(stakes), stakes.high, ante, _loosest_betting(format), bombs, format.extras.straddle


def _loosest_betting(format: Format) -> int:
    return max(_BETTINGS.index(variant.betting) for variant in format.variants)
