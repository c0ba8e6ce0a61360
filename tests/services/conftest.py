import pytest

from tests.services.club import club_in
from tests.services.league import PLAYERS, League


@pytest.fixture
async def league(tmp_path):
    async with club_in(tmp_path) as club:
        for player in PLAYERS.values():
            await club.context.people.note(player)
        yield League(club)
