"""One player's record."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from bot.engine.games import MIXES
from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import luck
from bot.storage import all_ins, finishes, hands, pots, totals
from bot.storage.all_ins import AllIns as AllIns
from bot.storage.finishes import Finish as Finish
from bot.storage.pots import Pot as Pot
from bot.storage.totals import DAY
from bot.storage.totals import Stats as Stats

GRAPH_DAYS = 365
GRAPH_HANDS = 500
RIVALS = 2
_FEW_DAYS = 7


@dataclass(frozen=True)
class Graph:
    by_day: bool
    points: list[tuple[int, int]]  # A time or a count of hands, and the winnings by then.


class Rival(NamedTuple):
    person: Person
    knockouts: float


@dataclass(frozen=True)
class Career:
    person: Person
    game: str | None  # The only one that was asked for.
    games: list[Stats]
    finishes: list[Finish]  # The newest first.
    graph: Graph | None
    all_ins: list[AllIns] = field(default_factory=list)
    knocked_out_by: list[Rival] = field(default_factory=list)  # Most often first.
    knocked_out: list[Rival] = field(default_factory=list)
    cash_pots: list[Pot] = field(default_factory=list)  # The biggest first.
    tournament_pots: list[Pot] = field(default_factory=list)


async def career(context: Context, member: Member, game: str | None) -> Career:
    db = context.db.reader
    person = await context.people.find(member)
    if person is None:
        raise Refusal("That member has not played here yet.")
    await luck.catch_up(context, member.guild)
    games = await totals.stats(db, person.id)
    played = await finishes.of_player(db, person.id, game)
    tournaments = {each.tournament for each in played}
    knockouts = [each for each in await finishes.knockouts_of(db, person.id) if each.tournament in tournaments]
    # A hand is counted under the game that was dealt, so a mix stands for its games.
    wanted = MIXES[game].games if game in MIXES else (game,)
    biggest = [pot for pot in await pots.of_player(db, person.id) if game is None or pot.game in wanted]
    return Career(
        person,
        game,
        games=[line for line in games if game is None or line.game in wanted],
        finishes=played,
        graph=await _graph(context, person.id, games) if games and game is None else None,
        all_ins=[line for line in await all_ins.of_player(db, person.id) if game is None or line.game in wanted],
        knocked_out_by=await _rivals(
            context, [(each.by, each.times) for each in knockouts if each.player == person.id]
        ),
        knocked_out=await _rivals(context, [(each.player, each.times) for each in knockouts if each.by == person.id]),
        cash_pots=[pot for pot in biggest if pot.is_cash][: pots.KEPT],
        tournament_pots=[pot for pot in biggest if not pot.is_cash][: pots.KEPT],
    )


async def _rivals(context: Context, knockouts: list[tuple[int, float]]) -> list[Rival]:
    times: dict[int, float] = defaultdict(float)
    for player, share in knockouts:
        times[player] += share
    most = sorted(times, key=lambda player: (-times[player], player))[:RIVALS]
    await context.people.load(most)
    return [Rival(context.people[player], times[player]) for player in most]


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
