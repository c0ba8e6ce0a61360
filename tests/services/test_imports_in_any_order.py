"""A season comes to the same standings, whatever files it arrives in."""

import random
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.game.durations import DAY
from bot.services.accounts import standings
from tests.services.league import ADMIN, PLAYERS
from tests.sheets.samples import TODAY, as_csv, as_workbook


def a_season(rng, is_cash):
    """Each game is a date, its number on that date, and the scores."""
    games = []
    for week in range(6):
        for number in range(1, rng.choice([2, 2, 3])):
            names = rng.sample(list(PLAYERS), rng.randint(3, 5))
            scores = [each / 2 for each in rng.sample(range(1, 400), len(names))]
            if is_cash:
                scores[0] = -sum(scores[1:])
            games.append((TODAY + timedelta(7 * week), number, dict(zip(names, scores, strict=True))))
    return games


def saved(rng, games, is_cash):
    """In any order, shape and format. Returns whether the day is first, too."""
    games, style = rng.sample(games, len(games)), rng.choice(["%Y-%m-%d", "%m/%d/%Y", "%d/%m/%y", "%d-%b-%y", None])
    is_german = style and rng.random() < 0.4

    def day(each):
        return each.strftime(style) if style else each

    def figure(score):
        return str(score).replace(".", ",") if is_german and score else score

    measure, shape = "Net" if is_cash else "Points", rng.choice(["rows", "numbered rows", "columns", "players across"])
    if shape == "columns":
        rows = [["Player", *(day(each) for each, _, _ in games)]]
        rows += [[name, *(figure(scores.get(name)) for _, _, scores in games)] for name in PLAYERS]
    elif shape == "players across":
        rows = [["Date", *PLAYERS], *([day(each), *map(figure, map(scores.get, PLAYERS))] for each, _, scores in games)]
    else:
        lines = [[day(each), name, figure(scores[name]), number] for each, number, scores in games for name in scores]
        rows = [["Date", "Name", measure, "Game"], *(rng.sample(lines, len(lines)) if rng.random() < 0.5 else lines)]
        rows = [row[:3] for row in rows] if shape == "rows" else rows
    file = as_csv(rows, ";", "cp1252") if is_german else as_csv(rows) if style else as_workbook(Sheet1=rows)
    return file, style == "%d/%m/%y"


@pytest.mark.parametrize("seed", range(16))
async def test_the_standings_are_the_same_however_a_season_is_split_grown_reordered_or_saved(league, seed):
    rng, is_cash = random.Random(seed), seed % 2
    await standings.start_season(league.context, ADMIN, "", best=3)
    await league.club.scheduler.advance(36 * DAY)
    games, sent = a_season(rng, is_cash), []
    while len(sent) < len(games):
        days = rng.sample(sorted({each for each, _, _ in games}), rng.randint(1, 4))
        # A date's second game may come in a later file, beside its first.
        some = [game for game in games if game[0] in days and (game[1] == 1 or game in sent or rng.random() < 0.7)]
        sent += [game for game in some if game not in sent]
        file, day_first = saved(rng, some, is_cash)
        plan = await league.opens(file)
        if plan.draft.reading.problem:
            plan = await league.desk.choose(ADMIN, 1, replace(plan.draft.reading.choices, day_first=day_first))
        while plan.overlap.questions:
            plan = await league.answers(plan, replaces=True)
        if plan.is_ready:
            await league.confirms(plan)

    scores = defaultdict(list)
    for name, score in (line for _, _, each in games for line in each.items()):
        scores[name].append(score)
    if is_cash:
        assert await league.cash() == {name: sum(each) for name, each in scores.items()}
    else:
        assert await league.points() == {name: (sum(sorted(each)[-3:]), len(each)) for name, each in scores.items()}
