"""Where chips can be, and their moves from one such place to another."""

from typing import Literal, NamedTuple

Reason = Literal[
    "start", "top-up", "grant", "reset", "forget", "buy-in", "cash-out", "hand", "entry", "refund", "pool", "prize",
    "bounty",
]  # fmt: skip


class Account(NamedTuple):
    kind: Literal["house", "bankroll", "seat", "pool"]
    player: int = 0
    place: int = 0


HOUSE = Account("house")


def bankroll(player: int) -> Account:
    return Account("bankroll", player)


class Transfer(NamedTuple):
    key: str
    reason: Reason
    source: Account
    target: Account
    amount: int  # A negative amount goes the other way.
    admin: int | None = None
