"""Release 0.2.0 wrote rare_states_v2.sql, with a game in each channel that is named here. Each must play on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game.durations import DAY
from bot.game.table import cash, hosting, requests
from bot.game.table.intents import Intent
from bot.game.table.options import run_twice
from bot.game.tournament import pauses
from bot.services.accounts.audit import audit
from tests.services.club import club_in, member, table_of

KICK, STRADDLE, RUN_TWICE, CASHED_OUT, LEFT_PRACTICE, PAUSED_TABLE = range(1, 7)
REMOVED, NO_SHOW, QUEUE, PAUSED_TOURNAMENT, BUBBLE = range(11, 16)


@pytest.fixture
def folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "homegame.db")) as db:
        db.executescript(Path(__file__).with_name("rare_states_v2.sql").read_text(encoding="utf-8"))
    return tmp_path


@pytest.fixture
async def club(folder, caplog):
    async with club_in(folder) as club:
        yield club
        assert (await audit(club.path)).faults == []
    assert [record for record in caplog.get_records("setup") + caplog.get_records("call") if record.exc_info] == []


async def fold_round(club, session):
    while session.view.actor:
        await session.ask(
            club.on_turn(session), requests.act, Intent("fold" if session.view.options.may_fold else "call")
        )


def names(people):
    return [person.name for person in people]


def places(director):
    return [(each.person.name, each.place) for each in director.view.placed]


async def test_a_kick_takes_effect_when_the_hand_ends_and_lasts(club):
    session = club.directory.channels[KICK]
    await fold_round(club, session)
    assert len(table_of(session).seated) == 3
    with pytest.raises(Refusal, match="kicked"):
        await session.join(member(3))


async def test_a_straddle_is_posted_and_the_bomb_pot_comes_in_the_third_hand(club):
    session, setups = club.directory.channels[STRADDLE], []
    for _ in range(2):
        await fold_round(club, session)
        await club.scheduler.advance(8)
        setup = session.view.hand.record.setup
        setups.append((None if setup.straddler is None else session.view.hand.people[setup.straddler].name, setup.bomb))
    assert setups == [("P2", False), (None, True)]


async def test_who_agreed_to_run_it_twice_is_not_asked_again(club):
    session = club.directory.channels[RUN_TWICE]
    assert names(session.view.to_agree) == ["P1"]
    await session.ask(member(1), run_twice.answer, session.view.hand.number, True)
    await club.scheduler.advance(7)
    assert len(table_of(session).last.record.boards) == 2


async def test_who_left_a_cash_table_must_bring_that_back_but_not_at_practice(club):
    assert await club.context.db.reader.rows("SELECT channel, stack FROM cash_outs") == [(CASHED_OUT, 62_345)]
    with pytest.raises(cash.MustBring, match=r"at least 623\.45"):
        await club.directory.channels[CASHED_OUT].join(member(1))
    await club.directory.channels[LEFT_PRACTICE].join(member(1), 100 * CHIP)


@pytest.mark.parametrize(
    "damage", ["'{'", "x'ff'", "'[1]'", """'{"seats": [1, "a", {"left_with": 5}], "kind": "cash"}'"""]
)
async def test_a_damaged_table_does_not_stop_the_upgrade_of_the_rest(folder, damage):
    with closing(sqlite3.connect(folder / "homegame.db")) as db, db:
        db.execute(f"UPDATE tables SET state = {damage} WHERE channel = ?", (KICK,))
    async with club_in(folder) as club:
        assert await club.context.db.reader.rows("SELECT channel FROM cash_outs") == [(CASHED_OUT,)]
        assert KICK not in club.directory.channels and STRADDLE in club.directory.channels


async def test_a_paused_table_stays_paused_until_it_is_resumed(club):
    session = club.directory.channels[PAUSED_TABLE]
    with pytest.raises(Refusal, match="paused"):
        await fold_round(club, session)
    await session.ask(member(1), hosting.resume)
    await fold_round(club, session)
    assert table_of(session).hands_dealt == 1


async def test_a_removed_player_keeps_their_place_and_their_chips_leave_when_the_hand_ends(club):
    director, session = club.directory.tournaments[REMOVED], club.directory.channels[REMOVED]
    assert "P0" in names(session.view.hand.people) and places(director) == [("P0", 4)]
    await fold_round(club, session)
    await club.scheduler.advance(8)
    assert sorted(names(session.view.hand.people)) == ["P1", "P2", "P3"] and places(director) == [("P0", 4)]
    assert director.view.pool == 400 * CHIP


async def test_only_who_had_not_come_is_refunded_when_the_first_level_ends(club):
    director, session = club.directory.tournaments[NO_SHOW], club.directory.channels[NO_SHOW]
    assert names(director.view.possible_no_shows) == ["P1"]
    await club.scheduler.advance(600)
    await session.ask(club.on_turn(session), requests.act, Intent("fold"))
    await club.scheduler.advance(DAY + 300)  # P1 is timed out, as the clock is off.
    assert (names(director.view.entrants), director.view.pool) == (["P0", "P2"], 200 * CHIP)


async def test_who_waits_for_a_seat_gets_one_and_does_not_pay_the_big_blind_twice(club):
    director = club.directory.tournaments[QUEUE]
    assert [each.person.name for each in director.view.contenders if each.table is None] == ["P4"]
    await fold_round(club, *club.tables_of(director))
    await club.scheduler.advance(8)
    hand = club.tables_of(director)[1].view.hand
    assert "P4" in names(hand.people) and hand.people[hand.record.setup.big_blind].name != "P4"
    assert director.view.pool == 800 * CHIP


async def test_a_pause_that_waited_for_the_hand_begins_after_it_and_the_last_one_still_counts(club):
    director, session = club.directory.tournaments[PAUSED_TOURNAMENT], club.directory.channels[PAUSED_TOURNAMENT]
    await fold_round(club, session)
    await club.scheduler.advance(director.door.game.waiting_since - club.scheduler.now())
    assert (session.view.paused, session.view.status) == ("host", "between")
    with pytest.raises(Refusal, match="9 minutes"):
        await director.ask(member(1), pauses.resume)
    await director.ask(member(99, admin=True), pauses.resume)
    await club.scheduler.advance(pauses.RESUMING_SECONDS + 8)
    assert session.view.actor


async def test_who_went_out_on_the_bubble_is_placed_when_the_round_ends(club):
    director = club.directory.tournaments[BUBBLE]
    assert places(director) == []
    await fold_round(club, club.tables_of(director)[1])
    assert places(director) == [("P3", 4)]


@pytest.mark.parametrize(("sits_out", "left"), [(True, ["P0", "P2"]), (False, ["P0", "P1", "P2"])])
async def test_past_the_first_level_only_who_is_also_sitting_out_is_a_no_show(folder, sits_out, left):
    with closing(sqlite3.connect(folder / "homegame.db")) as db, db:
        db.execute("UPDATE tournaments SET state = json_set(state, '$.level', 2, '$.played', 700)")
        ((state, absent),) = db.execute(
            "SELECT tables.state, json_extract(tournaments.state, '$.yet_to_come[0]') FROM tables "
            "JOIN tournaments ON tournaments.id = tournament WHERE tables.channel = ?",
            (NO_SHOW,),
        )
        table = json.loads(state)
        next(seat for seat in table["seats"] if seat["player"] == absent)["sitting_out"] = sits_out
        db.execute("UPDATE tables SET state = ? WHERE channel = ?", (json.dumps(table), NO_SHOW))
    async with club_in(folder) as club:
        await fold_round(club, club.directory.channels[NO_SHOW])
        assert names(club.directory.tournaments[NO_SHOW].view.entrants) == left
