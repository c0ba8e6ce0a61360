"""Every table option, in the order in which they shape a hand."""

from bot.game.table.options import bomb_pot, run_twice, straddle
from bot.game.table.options.option import Option

MUCK = Option("muck")  # The engine's showdown sees to it.

OPTIONS = (MUCK, bomb_pot.OPTION, straddle.OPTION, run_twice.OPTION)
