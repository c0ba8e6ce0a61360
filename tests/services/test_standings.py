from collections import Counter, defaultdict
from itertools import count
from math import sqrt

import pytest

from bot.engine.ranking import high
from bot.engine.rules import Stakes
from bot.game.durations import DAY, HOUR
from bot.game.table import hosting
from bot.services.accounts import bank, standings
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.records import results as league
from bot.services.records import stats
from bot.services.records.results import Line
from bot.storage import hands
from bot.strategy.all_in import luck
from tests.services.club import GUILD, club_in, member
from tests.services.tournament_run import run_tournament

PLAYERS, CHANNELS = 6, count(100)


async def a_night(club, shove=0.0, **wishes):
    channel = next(CHANNELS)  # In the same one, winners would have to bring their stacks back.
    first, *others = club.rng.sample([member(number) for number in range(PLAYERS)], 4)
    session = await open_table(club.directory, first, channel, TableOptions(stakes=Stakes(100, 200), **wishes))
    for other in others:
        await session.join(other, None)
    await session.ask(first, hosting.start_dealing)
    for step in range(10_000):
        if step == 100:
            await session.ask(first, hosting.close)
        if session.view.status == "closed":
            return
        on_turn = session.view.actor and session.view.actor.user
        await (club.move(session, shove) if on_turn else club.scheduler.advance(8))


async def test_standings_and_stats_equal_a_recount_of_the_stored_hands(tmp_path):
    async with club_in(tmp_path) as club:
        admin, results, added = member(0, admin=True), [], []
        for night in range(10):
            if night == 2:
                season = await standings.start_season(club.context, admin, "", best=2)
            await a_night(club, game="dealers-choice")
            if night % 3 == 0:
                await a_night(club, shove=0.1, game="dealers-choice", betting="no-limit")
                await a_night(club, computers=2)
                await bank.grant(club.context, admin, member(1), 500, request=night)
                results.append((await run_tournament(club, PLAYERS, restarts=0), club.scheduler.time))
            line = Line(0, net=night * 100 - 300, points=night * 3 - 4, tournaments=int(night in (4, 5, 8)))
            view = await league.add(club.context, admin, member(night % 2), line, "")
            added.append((view.result, view.lines[0][1]))
            await club.scheduler.advance(4 * DAY)
        for gone, _ in (added.pop(8), added.pop(0)):
            await league.remove(club.context, admin, gone.number, season_was_over=False)
        await league.remove(club.context, admin, 1, season_was_over=False)  # The first tournament.
        del results[0]
        db, today = club.context.db.reader, club.scheduler.time // DAY
        stored = [await hands.find(db, GUILD, number) for (number,) in await db.rows("SELECT number FROM hands")]
        cash = [hand for hand in stored if hand.kind == "cash"]
        assert len(cash) > 50 and {hand.kind for hand in stored} == {"cash", "practice", "tournament"}

        starts = {
            "all-time": 0,
            "season": season.started_at,
            "7-days": (today - 6) * DAY,
            "30-days": (today - 29) * DAY,
        }
        for period, since in starts.items():
            nets, points, singles = Counter(), Counter(), defaultdict(list)
            for hand in cash:
                for index, player in enumerate(hand.players if hand.at >= since else ()):
                    nets[player] += hand.record.holdings[index].stack - hand.record.setup.stacks[index]
            for view, at in results:
                for each in view.placed if at >= since else ():
                    field = len(view.entrants)
                    singles[each.person.id].append(round(10 * sqrt(field / each.place)) if field >= 4 else 0)
            assert sum(nets.values()) == 0
            for line in (line for result, line in added if result.at >= since):
                nets[line.player] += line.net
                if line.tournaments:
                    singles[line.player].append(line.points)
                else:
                    points[line.player] += line.points
            assert period != "season" or any(sum(sorted(won)[:-2]) for won in singles.values())
            for player, won in singles.items():
                points[player] += sum(sorted(won)[-2:] if period == "season" else won)
            for board, expected in (("cash", nets), ("tournaments", points)):
                rows = (await standings.standings(club.context, GUILD, board, period)).rows
                assert {row.person.id: row.total for row in rows} == dict(expected) != {}

        all_ins = recount_all_ins(cash)
        assert len(all_ins) >= PLAYERS and not await db.rows("SELECT * FROM all_ins_due")
        assert {row[:2]: list(row[2:]) for row in await db.rows("SELECT * FROM all_ins")} == all_ins

        for number in range(PLAYERS):
            career = await stats.career(club.context, member(number), None)
            expected = recount(cash, career.person.id)
            assert {line.game for line in career.games} == set(expected)
            for line in career.games:
                assert {name: getattr(line, name) for name in expected[line.game]} == pytest.approx(expected[line.game])
            assert career.graph.points[-1][1] == sum(line["net"] for line in expected.values())


def recount_all_ins(cash):
    totals = {}
    for hand in cash:
        record = hand.record
        last_deal = max(place for place, event in enumerate(record.events) if event.kind in ("down", "up", "board"))
        if not any(event.kind == "show" for event in record.events[:last_deal]):
            continue
        chances = luck(record)
        contested = sum(pot.amount for pot in record.pots if len(pot.players) > 1)
        assert sum(each.worth for each in chances.values()) == pytest.approx(contested, abs=len(chances))
        for index in record.live:
            line = totals.setdefault((hand.players[index], record.game.key), [0, 0, 0, hand.at])
            line[0] += 1
            line[1] += record.won(index) - sum(pot.amount for pot in record.pots if pot.players == (index,))
            line[2] += chances[index].worth
    return totals


def recount(cash, player):
    games = defaultdict(lambda: defaultdict(int))
    for hand in (hand for hand in cash if player in hand.players):
        record, index = hand.record, hand.players.index(player)
        line, holding = games[record.game.key], record.holdings[index]
        opening = [event.kind for event in record.events if (event.street, event.player) == (0, index)]
        raised = any(kind in opening for kind in ("bet", "raise", "complete"))
        won = sum(award.amount for award in record.awards if award.player == index)
        line["hands"] += 1
        line["net"] += holding.stack - record.setup.stacks[index]
        line["big_blinds"] += (holding.stack - record.setup.stacks[index]) / 100
        line["raised"] += raised
        line["played"] += raised or "call" in opening
        line["showdowns"] += holding.shown
        line["showdowns_won"] += holding.shown and won > 0
        line["biggest_pot"] = max(line["biggest_pot"], won)
        if holding.shown and record.game.key in ("holdem", "draw", "stud", "stud5"):
            line["best_score"] = max(line["best_score"], high(holding.down + holding.up + record.board))
    return {game: dict(line) for game, line in games.items()}


async def test_an_evening_is_one_day_on_the_servers_clocks(tmp_path):
    async with club_in(tmp_path) as club:
        admin = member(0, admin=True)
        await club.context.servers.change(admin, {"timezone": "America/New_York"})

        async def last_week():
            rows = (await standings.standings(club.context, GUILD, "tournaments", "7-days")).rows
            return [str(row.total) for row in rows]

        for hours in (15, 3):  # To 18:00 and 21:00 in New York, on either side of midnight in UTC.
            await club.scheduler.advance(hours * HOUR)
            await league.add(club.context, admin, member(1), Line(0, points=1.5, tournaments=1), "")
        await club.scheduler.advance(6 * DAY + 2 * HOUR)
        assert await last_week() == ["3"]
        await club.scheduler.advance(2 * HOUR)
        assert await last_week() == []
