"""Moves, rebuys and late entries keep the big blind going round, and leave nobody alone at a table."""

from collections import defaultdict
from itertools import combinations, pairwise

import pytest

from bot.engine.cards import DECK
from bot.game.table import requests
from bot.game.table.intents import Intent
from bot.game.tournament import entries
from bot.storage import hands
from tests.engine.felt import cards
from tests.services.club import GUILD, club_in, member, table_of
from tests.services.test_tournaments import everybody, started
from tests.services.tournament_run import run_tournament

FOLD = Intent("fold")


def names(session):
    """From the button's left."""
    return [person.name for person in session.view.hand.people]


def big_blind(session):
    return names(session)[session.view.hand.record.setup.big_blind]


def member_named(name):
    return member(int(name.removeprefix("P")))


async def bust(club, session, loser):
    """The loser goes all in, and one player who covers them calls with the better hand."""
    table = table_of(session)
    live = table.state.hand
    stacks = dict(zip(names(session), live.setup.stacks, strict=True))
    winner = max((name for name in stacks if name != loser), key=stacks.get)
    holes = [cards("As Ah") if name == winner else cards("7c 2d") if name == loser else None for name in stacks]
    board = cards("3s Kd 9h 4c 3h Js 3d 8s")  # With the burnt cards.
    spare = [card for card in DECK if card not in (*board, *cards("As Ah 7c 2d"))]
    holes = [hole or (spare.pop(), spare.pop()) for hole in holes]
    async with session._room.change():
        live.deck = [hole[turn] for turn in (0, 1) for hole in holes] + [*board, *spare]
        table._load(table.state, table.last)
        table.touch()
    while session.view.status == "playing":
        if not (actor := session.view.actor):
            await club.scheduler.advance(1)
        elif actor.name in (winner, loser):
            await session.ask(
                club.on_turn(session),
                requests.act,
                Intent("raise", "all in") if actor.name == loser else Intent("call"),
            )
        else:
            await session.ask(club.on_turn(session), requests.act, FOLD)


async def next_big_blinds(club, session, count):
    paid = []
    for _ in range(count):
        await club.scheduler.advance(8)
        paid.append(big_blind(session))
        await everybody(club, session, FOLD)
    return paid


def told(club, kind):
    return [[person.name for person in news.people] for news in club.news if news.kind == kind]


async def test_a_broken_tables_players_take_the_big_blind_in_the_order_that_they_were_due_it(tmp_path):
    async with club_in(tmp_path) as club:
        four, three = club.tables_of(await started(club, 7, seats=6))
        a, b, c, d = names(four)
        await bust(club, four, d)
        await everybody(club, three, FOLD)
        assert await next_big_blinds(club, three, 3) == [c, a, b]


@pytest.mark.parametrize(("place", "next_place"), [(0, 3), (1, 0), (2, 1), (3, 2)])
async def test_who_rebuys_before_the_next_hand_has_the_same_seat(tmp_path, place, next_place):
    async with club_in(tmp_path) as club:
        director = await started(club, 4, rebuy_levels=1)
        (table,) = club.tables_of(director)
        before = names(table)
        await bust(club, table, before[place])
        await club.restart()
        director = club.directory.tournaments[7]
        await director.buy(member_named(before[place]), entries.rebuy)
        await club.scheduler.advance(8)
        (table,) = club.tables_of(director)
        assert names(table) == before[1:] + before[:1] and names(table)[next_place] == before[place]
        assert [bool(blind) for blind in table.view.hand.record.setup.blinds] == [True, True, False, False]


async def test_who_busts_in_the_big_blind_and_rebuys_later_lets_one_player_go_first(tmp_path):
    async with club_in(tmp_path) as club:
        director = await started(club, 4, rebuy_levels=1)
        (table,) = club.tables_of(director)
        a, b, c, d = names(table)
        await bust(club, table, b)
        assert await next_big_blinds(club, table, 1) == [c]
        await director.buy(member_named(b), entries.rebuy)
        assert await next_big_blinds(club, table, 4) == [d, b, a, c]


async def merged_and_dealing(club, **wishes):
    director = await started(club, 7, seats=6, rebuy_levels=1, late_levels=1, **wishes)
    four, three = club.tables_of(director)
    loser = big_blind(four)
    await bust(club, four, loser)
    await everybody(club, three, FOLD)
    await club.scheduler.advance(8)
    return director, three, loser


@pytest.mark.parametrize("rebuys", [True, False], ids=["rebuy", "late entry"])
async def test_who_finds_every_seat_taken_waits_for_the_hand_and_never_sits_alone(tmp_path, rebuys):
    async with club_in(tmp_path) as club:
        director, full, loser = await merged_and_dealing(club)
        comer = loser if rebuys else "P7"
        await (requests.rebuy if rebuys else requests.register)(director, member_named(comer))
        assert (len(director.view.tables), told(club, "queued"), told(club, "seated")) == (1, [[comer]], [])
        assert [runner.person.name for runner in director.view.contenders if runner.table is None] == [comer]
        await everybody(club, full, FOLD)
        await club.scheduler.advance(8)
        _, new = club.tables_of(director)
        assert (len(names(full)), len(names(new)), told(club, "seated")) == (4, 3, [[comer]])
        assert comer in names(new) and (big_blind(new) == comer) != rebuys


async def test_who_waits_takes_the_seat_of_the_next_player_out_even_after_a_restart(tmp_path):
    async with club_in(tmp_path) as club:
        director, _, loser = await merged_and_dealing(club)
        await director.buy(member_named(loser), entries.rebuy)
        await club.restart()
        director = club.directory.tournaments[7]
        (full,) = club.tables_of(director)
        await bust(club, full, min(full.view.seats, key=lambda seat: seat.stack).person.name)
        await club.scheduler.advance(8)
        assert len(director.view.tables) == 1 and loser in names(full)


async def test_the_final_table_is_announced_once_when_nobody_can_split_it_again(tmp_path):
    async with club_in(tmp_path) as club:
        director, full, loser = await merged_and_dealing(club, level_length=(600, False))
        await director.buy(member_named(loser), entries.rebuy)
        await everybody(club, full, FOLD)
        await club.scheduler.advance(8)
        _, new = club.tables_of(director)
        await bust(club, new, loser)
        assert (len(director.view.tables), told(club, "final table")) == (1, [])
        await club.scheduler.advance(600)
        for _ in range(2):
            await everybody(club, full, FOLD)
            await club.scheduler.advance(8)
            assert told(club, "final table") == [[]]


def blind_faults(hands):
    """`hands` has the players of each hand, and its big blind, in the order of dealing."""
    played = defaultdict(list)
    for number, (players, _) in enumerate(hands):
        for player in players:
            played[player].append(number)
    before = {(player, now): last for player, numbers in played.items() for last, now in pairwise(numbers)}

    def just_paid(player, number):
        return (player, number) in before and hands[before[player, number]][1] == player

    for number, (players, payer) in enumerate(hands):
        if just_paid(payer, number) and not all(just_paid(player, number) for player in players):
            yield f"{payer} pays twice running in hand {number}"
    last_payer = {}  # Of each two players, while they have played the same hands.
    for number, (players, payer) in enumerate(hands):
        for pair in combinations(sorted(players), 2):
            earlier = {before.get((player, number)) for player in pair}
            if len(earlier) > 1:
                last_payer.pop(pair, None)
            if payer in pair:
                if last_payer.get(pair) == payer:
                    yield f"one of {pair} skips it, since {payer} pays again in hand {number}"
                last_payer[pair] = payer


def test_the_check_of_the_blinds_can_fail():
    three = (1, 2, 3)
    assert not list(blind_faults([(three, payer) for payer in (1, 2, 3, 1)]))
    assert "(1, 3) skips" in next(blind_faults([(three, payer) for payer in (1, 2, 1)]))
    assert "twice" in next(blind_faults([((1, 2), 1), ((1, 3), 1)]))


@pytest.mark.parametrize("seed", [*range(12), 56, 67])  # The last two move a player twice, and rebuy one.
async def test_in_any_tournament_the_big_blind_is_neither_paid_twice_running_nor_skipped(tmp_path, seed):
    async with club_in(tmp_path, seed) as club:
        await run_tournament(club, field=5 + seed % 12, restarts=0, games=("holdem",))
        db = club.context.db.reader
        numbers = await db.rows("SELECT number FROM hands ORDER BY number")
        played = [await hands.find(db, GUILD, number) for (number,) in numbers]
    assert list(blind_faults([(hand.players, hand.players[hand.record.setup.big_blind]) for hand in played])) == []
    assert len(told(club, "final table")) <= 1
