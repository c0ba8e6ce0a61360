"""Recaps at their largest."""

import re
from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from bot.engine.chips import MOST
from bot.engine.rules import Format
from bot.services.accounts.recaps import League, Recap
from bot.services.accounts.standings import Standing, Standings
from bot.services.common.servers import ServerSettings
from bot.services.views.table import Summary, SummaryLine
from bot.services.views.tournament import Placed, view_of
from bot.storage.players import Person
from bot.storage.totals import Season
from bot.ui.pictures.poster import poster_picture
from bot.ui.render import text
from bot.ui.render.recaps import cash, season, tournament
from tests.game.scenes import begun

PEOPLE = [Person(number + 1, 1, number + 1, f"{number:03}{'_' * 29}") for number in range(100)]
SEASON, DAY = Season(1, "*" * 100, 0, 1, best=8), date(2027, 1, 8)


def board(kind, rank=None):
    rows = [Standing(rank or index, each, MOST, 10**6) for index, each in enumerate(PEOPLE, start=1)]
    return Standings(kind, "season", SEASON, rows)


def a_cash_night(with_pictures):
    lines = tuple(SummaryLine(each, MOST, -MOST) for each in PEOPLE)
    return cash.pages(Summary(Format("holdem"), lines, 10**6, MOST, (), None), None, DAY, with_pictures), 1


def a_season_that_everybody_won(with_pictures):
    return season.pages([board("tournaments", rank=1), board("cash", rank=1)], MOST, with_pictures), 4


def a_tournament(with_pictures):
    night = begun(100, name="*" * 40)
    view = view_of(night.game, {each.id: each for each in PEOPLE}, ServerSettings(), night.now)
    placed = tuple(Placed(each, each.id, MOST, MOST, 12.33) for each in PEOPLE)
    view = replace(view, status="finished", placed=placed, knocked_out_by={each.id: PEOPLE[:9] for each in PEOPLE})
    league = League(board("tournaments"), {each.id: 101 - each.id for each in PEOPLE})
    return tournament.pages(view, Recap(DAY, {each.id: 12.25 for each in PEOPLE}, league, None, None), with_pictures), 2


@pytest.mark.parametrize("with_pictures", [False, True])
@pytest.mark.parametrize("recap", [a_cash_night, a_season_that_everybody_won, a_tournament])
def test_a_hundred_long_names_are_all_told_in_messages_and_pictures_that_fit(recap, with_pictures):
    pages, times_named = recap(with_pictures)
    bodies = [message.embed.description if message.embed else message.text for message, _ in pages]
    assert all(text.length(body) <= text.MESSAGE_LENGTH for body in bodies)
    assert all(text.length(message.embed.title) <= 256 for message, _ in pages if message.embed)
    named = re.findall(r"(\d{3})(?:\\_){29}", "\n".join(bodies))
    assert sorted(map(int, named)) == sorted([*range(100)] * times_named)
    sizes = [Image.open(BytesIO(poster_picture(picture))).size for _, picture in pages if picture]
    assert bool(sizes) == with_pictures and all(height <= 1.7 * width for width, height in sizes)


def test_tied_champions_each_have_their_own_count():
    rows = [Standing(1, Person(1, 1, 1, name), 500, played) for name, played in (("Ann", 2), ("Bob", 3))]
    (page,) = season.pages([Standings(kind, "season", SEASON, rows) for kind in ("tournaments", "cash")], None, False)
    assert page.message.text.splitlines()[1:5] == [
        "🏆 Tournament points: **Ann**, 500 points · 2 played",
        "🏆 Tournament points: **Bob**, 500 points · 3 played",
        "🏆 Cash winnings: **Ann**, +5 · 2 hands",
        "🏆 Cash winnings: **Bob**, +5 · 3 hands",
    ]
