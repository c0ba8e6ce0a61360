"""Changing a cash or practice table's terms, from its next hand."""

from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.game.step import Step
from bot.game.table import requests
from bot.game.table.checks import CLOSING, own_seat, require_host
from bot.game.table.state import SLOW_CLOCK, Table, TableTerms

_BETTINGS = ("limit", "pot-limit", "no-limit")  # From the cheapest.


def edit(table: Table, step: Step, terms: TableTerms) -> list[int]:
    """Returns the players who must accept, since they would risk more."""
    require_host(table, step)
    if table.closing:
        raise Refusal(CLOSING)
    if terms == table.terms:
        raise Refusal("That changes nothing. Name the options to change, such as `game` or `stakes`.")
    if terms.max_seats < len(table.seated) + len(table.held):
        raise Refusal(
            "That table would have {max_seats} seats, and {taken} are taken.",
            max_seats=terms.max_seats,
            taken=len(table.seated) + len(table.held),
        )
    for seat in table.seated:
        accepted = seat.accepted_only or table.terms
        must_accept = table.policy.uses_bankrolls and seat.player != step.asker.player and _risks_more(terms, accepted)
        seat.accepted_only = accepted if must_accept else None
    table.next_terms, table.edited_since_deal = terms, True
    table.edits += 1
    return [seat.player for seat in table.seated if seat.accepted_only]


def accept(table: Table, step: Step, edits: int) -> None:
    seat = own_seat(table, step)
    if edits != table.edits:
        raise Refusal("The table has been changed again since. Look for the newest change.")
    if not seat.accepted_only:
        raise Refusal("You have nothing to accept: you play on as before.")
    requests.come_back(table, step, edits)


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


def _risks_more(new: TableTerms, old: TableTerms) -> bool:
    """A slow clock can hold their chips for days, and the end of one can time them out in their sleep."""
    pace_changes = new.clock != old.clock and max(new.clock, old.clock) >= SLOW_CLOCK
    return pace_changes or any(now > before for now, before in zip(_costs(new), _costs(old), strict=True))


def _costs(terms: TableTerms) -> tuple[float, ...]:
    """Each way in which a hand can cost more."""
    format, stakes = terms.format, terms.stakes
    ante = max(format.rules(stakes, variant).ante for variant in format.variants)
    bombs = 1 / format.extras.bomb_every if format.extras.bomb_every else 0
    return terms.big_blind, stakes.high, ante, _loosest_betting(format), bombs, format.extras.straddle


def _loosest_betting(format: Format) -> int:
    return max(_BETTINGS.index(variant.betting) for variant in format.variants)
