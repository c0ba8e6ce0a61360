"""One player's record."""

from dataclasses import dataclass, field
from itertools import accumulate

from bot.engine.games import MIXES
from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import luck
from bot.storage import all_ins, finishes, hands, totals
from bot.storage.all_ins import AllIns as AllIns
from bot.storage.finishes import Finish
from bot.storage.totals import DAY
from bot.storage.totals import Stats as Stats

GRAPH_DAYS = 365
GRAPH_HANDS = 500
RECENT_FINISHES = 5
_FEW_DAYS = 7


@dataclass(frozen=True)
class Graph:
    by_day: bool
    points: list[tuple[int, int]]  # A time or a count of hands, and the winnings by then.


@dataclass(frozen=True)
class Career:
    person: Person
    game: str | None  # The only one that was asked for.
    games: list[Stats]
    tournaments: tuple[int, int, int, int]  # Played, won, cashed in, and net.
    finishes: list[Finish]
    graph: Graph | None
    all_ins: list[AllIns] = field(default_factory=list)


async def career(context: Context, member: Member, game: str | None) -> Career:
    db = context.db.reader
    person = await context.people.find(member)
    if person is None:
        raise Refusal("That member has not played here yet.")
    await luck.catch_up(context, member.guild)
    games = await totals.stats(db, person.id)
    played = await finishes.of_player(db, person.id, game)
    # A hand is counted under the game that was dealt, so a mix stands for its games.
    wanted = MIXES[game].games if game in MIXES else (game,)
    return Career(
        person,
        game,
        [line for line in games if game is None or line.game in wanted],
        (
            len(played),
            sum(each.place == 1 for each in played),
            sum(each.prize > 0 for each in played),
            sum(each.prize + each.bounties - each.paid_in for each in played),
        ),
        played[:RECENT_FINISHES],
        await _graph(context, person.id, games) if games and game is None else None,
        [line for line in await all_ins.of_player(db, person.id) if game is None or line.game in wanted],
    )


async def _graph(context: Context, player: int, games: list[Stats]) -> Graph:
    """By the day, or by the hand for somebody with too few days to make a line."""
    steps = (await totals.daily_nets(context.db.reader, player, GRAPH_DAYS))[::-1]
    by_day = len(steps) > _FEW_DAYS
    if by_day:
        marks = [(steps[0][0] - 1) * DAY] + [day * DAY for day, _ in steps]
    else:
        steps = (await hands.results(context.db.reader, player, GRAPH_HANDS))[::-1]
        count = sum(line.hands for line in games)
        marks = list(range(count - len(steps), count + 1))
    before = sum(line.net for line in games) - sum(net for _, net in steps)
    return Graph(by_day, list(zip(marks, accumulate((net for _, net in steps), initial=before), strict=True)))
