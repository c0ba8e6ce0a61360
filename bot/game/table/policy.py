"""How the kinds of table differ. Code asks a `Policy`, and never which kind it has."""

from dataclasses import dataclass

from bot.game.played import TableKind
from bot.words import N_


@dataclass(frozen=True)
class Policy:
    open_seating: bool  # Players join, leave, add chips and press Deal. Otherwise a tournament does all that.
    deals_in_the_absent: bool  # They pay their blinds and fold. Otherwise they miss hands, and owe for them.
    uses_bankrolls: bool  # Stacks come from bankrolls and go back to them.
    is_practice: bool = False  # Nothing is at stake, so a player may ask for a hint.
    label: str = ""  # For the table's heading.


POLICIES: dict[TableKind, Policy] = {
    "cash": Policy(open_seating=True, deals_in_the_absent=False, uses_bankrolls=True),
    "practice": Policy(
        open_seating=True, deals_in_the_absent=False, uses_bankrolls=False, is_practice=True, label=N_("practice chips")
    ),
    "tournament": Policy(open_seating=False, deals_in_the_absent=True, uses_bankrolls=False),
    "practice tournament": Policy(
        open_seating=False, deals_in_the_absent=True, uses_bankrolls=False, is_practice=True, label=N_("practice")
    ),
}
