"""The stretches of time that a member may ask about."""

from typing import Literal

Period = Literal["season", "7-days", "30-days", "all-time"]

DAYS: dict[Period, int] = {"7-days": 7, "30-days": 30}  # UTC days, of which today is one.
