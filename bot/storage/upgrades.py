"""The steps that bring stored JSON from one format to the next.

A step takes plain data and returns plain data. It builds none of the stored classes, since those change and old data
does not. It may ask the engine for what old data lacks, as the ranks of a shown hand. A new field with a default needs
no step. Every change needs a file in migrations/, if only of one comment, so that an older bot refuses the database.
Never edit a released step.
"""

from collections.abc import Callable
from typing import Any, Literal

from bot.storage import game_upgrades, hand_upgrades

Kind = Literal["table", "tournament", "settings", "hand", "table terms", "tournament terms"]
Fields = dict[str, Any]

# By kind, and by the format that the step leads to.
UPGRADES: dict[tuple[Kind, int], Callable[[Fields], Fields]] = {
    ("hand", 2): hand_upgrades.values_for_names,
    ("table", 3): game_upgrades.options_by_key,
    ("tournament", 3): game_upgrades.one_entrant_each,
}
