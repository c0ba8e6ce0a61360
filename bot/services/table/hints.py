"""Where the ui finds a hint."""

from bot.strategy.hints import Hint as Hint
