import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.game.durations import DAY
from bot.game.table import hosting
from bot.game.tournament import proposals
from bot.services.accounts.audit import audit
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.records.hand_files import hand_file
from bot.storage import schema
from scripts.freeze_database import facts, stored_shape
from tests.history.test_export import replayed
from tests.services.club import GUILD, club_in, member

FROZEN = sorted(Path(__file__).parent.glob("v*.sql"))


def test_every_format_has_a_frozen_database():
    assert len(FROZEN) == len(schema.migrations())


def test_what_is_stored_has_not_changed_since_it_was_frozen():
    """If this fails, add a migration (a comment is enough), and run `python -m scripts.freeze_database`."""
    frozen = Path(__file__).with_name(f"v{len(schema.migrations())}-shape.json")
    assert stored_shape() == json.loads(frozen.read_text())


async def see_the_weekly_lobby_come_round(club):
    """With one player, it is refunded."""
    (this,) = [each.view for each in club.directory.tournaments.values()]
    assert [person.name for person in this.entrants] == ["P1"]
    await club.scheduler.advance(this.terms.starts_at + 1 - club.scheduler.now())
    terms = club.directory.tournaments[this.channel].view.terms
    assert (terms.name, terms.notify, terms.starts_at) == ("League", 9, this.terms.starts_at + 7 * DAY)


@pytest.mark.parametrize("dump", FROZEN, ids=lambda dump: dump.stem)
async def test_a_released_database_opens_whole_and_plays_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "homegame.db")) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
        numbers = [number for (number,) in db.execute("SELECT number FROM hands")]
    async with club_in(tmp_path) as club:
        assert await facts(club) == json.loads(dump.with_suffix(".json").read_text())
        assert club.context.servers[GUILD].cap == 5
        for number in numbers:
            hand, phh = await histories.look_up(club.context, member(0), number)
            assert [player.stack for player in replayed(phh).players] == [each.stack for each in hand.record.holdings]
        text, phhs = [
            await hand_file(club.context, member(0), each, "all-time", 10**6) for each in ("pokerstars", "phh")
        ]
        assert 0 < text.content.count(b"PokerStars Hand #") == len(phhs.numbers) - text.unwritable.total()

        directors = [each for each in club.directory.tournaments.values() if each.view.status == "running"]
        for director in [each for each in directors if each.view.vote and each.view.proposal.motion != "stop"]:
            shown, vote = director.view.proposal.prizes, director.view.vote
            for person in vote.awaited:
                await director.ask(Member(GUILD, person.user, person.name), proposals.answer, vote.number, accepts=True)
            assert {each.person.id: each.prize for each in director.view.placed} == shown
        for table in [each for each in club.directory.tables.values() if each.view.policy.uses_bankrolls]:
            await table.ask(member(0), hosting.close)
        for _ in range(5_000):
            waiting = [each for each in club.directory.tables.values() if each.view.actor]
            await (club.move(waiting[0], shove=0.3) if waiting else club.scheduler.advance(8))
            if not club.directory.tables:
                break
        if dump.stem != "v1":
            await see_the_weekly_lobby_come_round(club)
        found = await audit(club.path)
        assert {each.view.status for each in directors} == {"finished"} and found.faults == []
        assert sum(held for _, _, held, _ in found.players) == 7 * 1_000_000 + 250


async def test_format_twos_vote_to_cancel_refunds_everybody_as_its_ballot_said(tmp_path):
    with closing(sqlite3.connect(tmp_path / "homegame.db")) as db:
        db.executescript(Path(__file__).with_name("v2.sql").read_text(encoding="utf-8"))
    async with club_in(tmp_path) as club:
        directors = club.directory.tournaments.values()
        (director,) = [each for each in directors if each.view.vote and each.view.proposal.motion == "stop"]
        vote = director.view.vote
        assert director.view.placed and not director.view.proposal.prizes
        for person in vote.awaited:
            await director.ask(Member(GUILD, person.user, person.name), proposals.answer, vote.number, accepts=True)
        for session in club.tables_of(director):
            while session.view.actor:
                await club.move(session, shove=0)
        assert director.view.status == "cancelled" and (await audit(club.path)).faults == []
