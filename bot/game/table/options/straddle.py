"""The player left of the big blind may post two big blinds before the deal, and act last."""

from bot.engine.games import OFFERED
from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.game.step import Step
from bot.game.table.checks import own_seat
from bot.game.table.lineup import Lineup, line_up
from bot.game.table.options import bomb_pot
from bot.game.table.options.option import Option
from bot.game.table.state import Table
from bot.words import _

KEY = "straddle"  # Chosen for the next hand, by players who may then be left of the big blind.


def next_deal(table: Table) -> int:
    """Which of this table's hands the next will be."""
    return table.hands_dealt + (2 if table.hand else 1)


def who_may(table: Table) -> list[int]:
    """In the next hand, as the table stands. Until the button has been drawn for, it could be anybody."""
    if not table.format.extras.straddle or table.closing or bomb_pot.is_due(table) or len(table.playing) < 3:
        return []
    if table.positions is None:
        return [table.seats[place].player for place in table.playing]
    lineups = (line_up(table, variant) for variant in table.format.variants if variant.betting != "limit")
    return next(([player] for lineup in lineups if (player := _straddler(lineup))), [])


def who_will(table: Table) -> list[int]:
    return table.chosen.get(KEY, [])


def choose(table: Table, step: Step, deal: int, straddles: bool) -> None:
    player = own_seat(table, step).player
    if deal != next_deal(table):
        raise Refusal("That hand has been dealt. A straddle comes before the deal.")
    if straddles and player not in who_may(table):
        raise Refusal(
            "Only the player who will be left of the big blind can straddle, if they have the chips for it "
            "and owe no big blind."
        )
    others = [other for other in who_will(table) if other != player]
    table.chosen[KEY] = [*others, player] if straddles else others


def _straddler(lineup: Lineup) -> int | None:
    """Not somebody who is posting a missed blind, which the straddle would swallow."""
    index = lineup.setup.may_straddle
    return None if index is None or lineup.setup.blinds[index] else lineup.players[index]


def _why_not(format: Format, seats: int) -> str:
    if format.extras.bomb_every == 1:
        return _("A bomb pot has no blinds to straddle, and here every hand would be one.")
    if all(variant.betting == "limit" for variant in format.variants):
        offer = OFFERED[format.game]
        if len(offer.bettings) == 1:
            return _(
                "A straddle takes pot-limit or no-limit betting, and {name} is only played limit.", name=offer.name
            )
        return _(
            "A straddle takes pot-limit or no-limit betting, and this table would be limit. Choose another `betting`."
        )
    return _("A straddle takes three players, and this table would have two seats.") if seats < 3 else ""


def _before_the_deal(table: Table, lineup: Lineup) -> Lineup:
    willing = table.chosen.pop(KEY, [])
    if willing and not lineup.setup.bomb and _straddler(lineup) in willing:
        return lineup._replace(setup=lineup.setup.straddled())
    return lineup


OPTION = Option(KEY, _why_not, _before_the_deal)
