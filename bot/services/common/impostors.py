"""Keeps a member from passing for a computer, or for somebody who was forgotten."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_RESERVED = re.compile(r"[(\[{]bot[)\]}]|^forgottenp")  # As much of the latter as a shortened name shows.
_LOOKALIKES = str.maketrans("0\N{CYRILLIC SMALL LETTER ER}\N{GREEK SMALL LETTER RHO}", "opp")


@lru_cache(maxsize=8_192)
def shown_name(name: str) -> str:
    """The mark goes in front, where it outlasts any shortening."""
    folded = unicodedata.normalize("NFKC", name).lower().translate(_LOOKALIKES)
    letters_and_brackets = "".join(c for c in folded if c.isalnum() or unicodedata.category(c) in ("Ps", "Pe"))
    return f"(member) {name}" if _RESERVED.search(anyascii(letters_and_brackets).lower()) else name
