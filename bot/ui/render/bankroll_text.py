"""A bankroll's history and an admin's grants, in words."""

from bot.engine.chips import chips, signed
from bot.game.accounts import Reason
from bot.services.accounts.bank import Entry
from bot.services.common.people import Person
from bot.ui.render import text
from bot.words import N_, _

_REASONS: dict[Reason, str] = {
    "start": N_("starting bankroll"),
    "top-up": N_("top-up"),
    "grant": N_("grant"),
    "reset": N_("season reset"),
    "buy-in": N_("buy-in"),
    "cash-out": N_("cash-out"),
    "entry": N_("tournament buy-in"),
    "refund": N_("tournament refund"),
    "prize": N_("tournament prize"),
    "bounty": N_("bounty"),
}


def _reason(entry: Entry) -> str:
    reason = _(_REASONS.get(entry.reason, entry.reason))
    return _("{reason} by {admin}", reason=reason, admin=text.safe(entry.admin)) if entry.admin else reason


def history_text(entries: list[Entry]) -> str:
    lines = [f"**{signed(entry.amount)}** {_reason(entry)} · {text.moment(entry.at)}" for entry in entries]
    return "\n".join([_("**Bankroll history**, newest first"), *lines]) if lines else _("There is no history to show.")


def granted(admin: Person, player: Person, amount: int) -> str:
    facts = {"name": text.name(admin), "amount": chips(abs(amount)), "mention": text.mention(player)}
    if amount < 0:
        return _("{name} took back {amount} chips from {mention}.", **facts)
    return _("{name} granted {amount} chips to {mention}.", **facts)
