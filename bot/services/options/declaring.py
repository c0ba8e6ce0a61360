"""How an option is declared."""

from dataclasses import field, fields
from typing import Any, Literal, NamedTuple

# What is typed for it. The rest are a number in a range, or else one of the values of the field's own type.
Typed = Literal[
    "game", "stakes", "amount", "amount or 0", "clock", "wild", "levels", "level length", "percentages", "words",
    "start", "role", "role to ping",
]  # fmt: skip


class Declared(NamedTuple):
    name: str  # As users know it.
    label: str  # On a set-up card.
    about: str
    typed: Typed | range | None
    default: Any


def option(label: str, about: str, typed: Typed | range | None = None, default: Any = None, name: str = "") -> Any:
    return field(default=default, metadata={"declared": Declared(name, label, about, typed, default)})


def declared(options: type) -> dict[str, Declared]:
    """By field, in the order in which they are offered."""
    found: dict[str, Declared] = {each.name: each.metadata["declared"] for each in fields(options)}
    return {key: each._replace(name=each.name or key) for key, each in found.items()}
