"""A bankroll's history, in words."""

from bot.engine.chips import signed
from bot.services.accounts.bank import Entry
from bot.ui.render import text

_REASONS = {
    "start": "starting bankroll",
    "reset": "season reset",
    "entry": "tournament buy-in",
    "refund": "tournament refund",
    "prize": "tournament prize",
}


def history_text(entries: list[Entry]) -> str:
    lines = [
        f"**{signed(entry.amount)}** {_REASONS.get(entry.reason, entry.reason)}"
        + (f" by {text.safe(entry.admin)}" if entry.admin else "")
        + f" · {text.moment(entry.at)}"
        for entry in entries
    ]
    return "\n".join(["**Bankroll history**, newest first", *lines]) if lines else "There is no history to show."
