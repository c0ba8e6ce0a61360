from contextlib import suppress

import pytest

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.table import hosting, requests
from bot.game.table.intents import Intent
from bot.game.tournament import exits, pauses, proposals
from bot.services.accounts.audit import audit
from bot.services.accounts.standings import standings
from bot.services.lobbies import create_tournament
from bot.services.options.tournament import TournamentOptions
from tests.services.club import GUILD, club_in, member

CHANNEL, ADMIN = 7, member(99, admin=True)


@pytest.fixture
async def club(tmp_path):
    async with club_in(tmp_path) as club:
        yield club


async def begun(club, count, **options):
    options = TournamentOptions(**{"betting": "no-limit", "clock": 0} | options)
    director = await create_tournament(club.directory, member(0), CHANNEL, options)
    for number in range(count):
        with suppress(Refusal):  # The host of a practice is in already.
            await director.register(member(number))
    await director.ask(member(0), proposals.start)
    await club.scheduler.settle()
    return director


async def fold_round(club, session):
    while session.view.actor:
        await session.ask(club.on_turn(session), requests.act, Intent("fold"))


async def all_accept(director):
    vote = director.view.vote
    for person in vote.awaited:
        await director.ask(member(person.user - 1000), proposals.answer, vote.number, accepts=True)


async def test_it_waits_for_every_table_and_pays_what_was_shown_once(club):
    director = await begun(club, 8, seats=4)
    await club.scheduler.advance(8)
    await director.ask(member(3), proposals.ask_for_deal, "icm")
    await fold_round(club, club.tables_of(director)[0])
    await club.restart()
    director = club.directory.tournaments[CHANNEL]
    first, second = club.tables_of(director)
    await club.scheduler.advance(3 * MINUTE)
    assert not director.view.vote and not first.view.actor
    await fold_round(club, second)
    shown, stacks = director.view.deal.prizes, {each.person.id: each.stack for each in director.view.contenders}
    assert sum(shown.values()) == director.view.pool and len(set(shown.values())) == len(set(stacks.values())) == 3
    number = director.view.vote.number
    await director.ask(ADMIN, pauses.pause)
    await all_accept(director)
    with pytest.raises(Refusal, match="over"):
        await director.ask(member(3), proposals.answer, number, accepts=True)
    assert {each.person.id: each.prize for each in director.view.placed} == shown
    for person, place, _ in director.view.placed:
        assert place == 1 + sum(stack > stacks[person.id] for stack in stacks.values())
    books = await audit(club.path)
    assert books.faults == []
    assert sorted(held for _, _, held, _ in books.players) == sorted(9_500 * CHIP + each for each in shown.values())


@pytest.mark.parametrize("ending", ["declined", "expired"])
async def test_whoever_asked_in_vain_waits_and_nobody_else_does(club, ending):
    director = await begun(club, 3)
    (table,), left = club.tables_of(director), director.view.next_level_in
    await director.ask(member(1), proposals.ask_for_deal, "even")
    await club.scheduler.advance(2 * MINUTE - 1)
    assert not table.view.hand
    with pytest.raises(Refusal, match="already under way"):
        await director.ask(member(2), proposals.ask_for_deal, "icm")
    if ending == "declined":
        await director.ask(member(2), proposals.answer, director.view.vote.number, accepts=False)
    await club.scheduler.advance(1)
    assert club.news[-1].kind == f"vote {ending}" and director.view.next_level_in == left
    with pytest.raises(Refusal, match="after 10 minutes of play"):
        await director.ask(member(1), proposals.ask_for_deal, "icm")
    await club.scheduler.advance(8)
    assert table.view.actor
    await director.ask(member(2), proposals.ask_for_deal, "icm")
    with pytest.raises(Refusal, match="its vote comes first"):
        hosting.cancelling(director, member(0))
    await fold_round(club, table)
    await club.scheduler.advance(12 * MINUTE)
    await director.ask(member(1), proposals.ask_for_deal, "icm")


@pytest.mark.parametrize("change", ["removal", "entry"])
async def test_it_is_off_if_the_players_change(club, change):
    director = await begun(club, 4, late_levels=1)
    await director.ask(member(1), proposals.ask_for_deal, "chips")
    if change == "removal":
        await director.ask(ADMIN, exits.remove, director.view.entrants[3].id, "")
    else:
        await director.register(member(4))
    assert not director.view.vote and club.news[-1].kind == "deal lapsed"
    await director.ask(member(2), proposals.ask_for_deal, "chips")
    await all_accept(director)
    assert sum(each.prize for each in director.view.placed) == director.view.pool


async def test_levelling_the_stacks_does_not_score_a_win_for_everybody(club):
    director = await begun(club, 4)
    for _ in range(4):
        await club.scheduler.advance(8)
        await fold_round(club, *club.tables_of(director))
    await director.ask(member(1), proposals.ask_for_deal, "even")
    await all_accept(director)
    table = await standings(club.context, GUILD, "tournaments")
    assert [row.total for row in table.rows] == [14] * 4  # The mean of 20, 14, 12 and 10.


async def test_a_freeroll_ends_by_the_stacks(club):
    director = await begun(club, 2, buy_in=0)
    await club.scheduler.advance(8)
    await director.ask(member(1), proposals.ask_for_deal, "icm")
    await fold_round(club, *club.tables_of(director))
    leader = director.view.contenders[0].person
    await all_accept(director)
    assert director.view.status == "finished" and director.view.placed[0] == (leader, 1, 0)


@pytest.mark.parametrize(
    ("count", "options", "why"),
    [(10, {}, "10 are left"), (2, {"rebuy_levels": 2}, "when level 2 ends"), (1, {"computers": 1}, "no prizes")],
)
async def test_a_refusal_names_its_cause(club, count, options, why):
    director = await begun(club, count, **options)
    with pytest.raises(Refusal, match=why):
        await director.ask(member(0), proposals.ask_for_deal, "icm")
