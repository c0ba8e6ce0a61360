"""Players who are all in may agree to two boards, each for half of the pot."""

from bot.engine.games import OFFERED
from bot.engine.moves import RUN_TWICE
from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.game.step import Step
from bot.game.table import moves
from bot.game.table.checks import own_seat, require_unpaused
from bot.game.table.lineup import Lineup
from bot.game.table.options.option import Option, has_a_board
from bot.game.table.state import Table
from bot.game.votes import VOTE_IS_OVER, Vote
from bot.words import _

KEY = "run_twice"  # Chosen in this hand, by those who have accepted.
VOTE_SECONDS = 10


def awaited(table: Table) -> list[int]:
    return vote.awaited if (vote := _vote(table)) else []


def answer(table: Table, step: Step, hand: int, accepts: bool) -> None:
    """One no is enough, and an Accept is not taken back."""
    player, vote = own_seat(table, step).player, _vote(table)
    if not vote or vote.number != hand:
        raise Refusal(VOTE_IS_OVER)
    require_unpaused(table)
    vote.require_voter(player)
    if player not in vote.awaited:
        raise Refusal("You have accepted already.")
    if accepts:
        table.chosen.setdefault(KEY, []).append(player)
    if not accepts or not awaited(table):
        run_out(table)


def run_out(table: Table) -> None:
    """The next step of an all-in hand. It ends any vote, in which silence is no."""
    vote = _vote(table)
    if vote and not vote.awaited and (seat := table.seat_of(vote.voters[0])):
        moves.make(table, seat, RUN_TWICE)
    else:
        moves.run_out(table)


def _vote(table: Table) -> Vote | None:
    """From when the hands are turned up, until a card comes."""
    live, dealer = table.hand, table.dealer
    if not (table.format.extras.run_twice and live and dealer and dealer.may_run_twice) or None in live.steps:
        return None
    voters = [live.players[player.index] for player in dealer.hand.live]
    return Vote(live.number, voters, accepted=table.chosen.get(KEY, []))


def _why_not(format: Format, seats: int) -> str:
    if has_a_board(format):
        return ""
    return _("Only a board can be run twice, and {name} has none.", name=OFFERED[format.game].name)


def _before_the_deal(table: Table, lineup: Lineup) -> Lineup:
    table.chosen.pop(KEY, None)
    return lineup


OPTION = Option(KEY, _why_not, _before_the_deal)
