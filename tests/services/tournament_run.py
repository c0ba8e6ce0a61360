"""One seeded tournament, with restarts, absences, rebuys and latecomers at random, checked at every step."""

from contextlib import suppress

from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.game.requests import come_back
from bot.game.table import requests
from bot.game.tournament import entries, proposals
from bot.services.accounts.audit import audit
from bot.services.lobbies import create_tournament
from bot.services.options.tournament import TournamentOptions
from bot.services.views.snapshot import snapshot_of, tournament_info
from bot.storage import ledger
from tests.services.club import GUILD, member

CHANNEL = 7
GAMES = ("holdem", "holdem", "omaha8", "draw", "stud", "horse", "dealers-choice")


async def run_tournament(club, field, channel=CHANNEL, restarts=0.01, games=GAMES):
    rng = club.rng
    game = rng.choice(games)
    wishes = TournamentOptions(
        game=game,
        betting="no-limit" if game in ("holdem", "draw") else None,
        buy_in=rng.choice([0, 333, 50_000]),
        stack=20_000,
        seats=rng.choice([2, 3, 6, None]) if field <= 20 else None,
        level_length=rng.choice([(1, True), (60, False)]),
        late_levels=rng.choice([0, 3]),
        rebuy_levels=rng.choice([0, 3]),
    )
    players = [member(number) for number in range(field)]
    director = await create_tournament(club.directory, players[0], channel, wishes)
    late = players[max(2, field - 3) :] if wishes.late_levels else []
    for player in players:
        if player not in late:
            await director.register(player)
    await director.ask(players[0], proposals.start)
    for player in players:  # Nobody is a no-show.
        await director.ask(player, happenings.nothing)
    club.on_change = _Checker()
    for _ in range(200_000):
        if director.view.over:
            break
        roll, sessions = rng.random(), club.tables_of(director)
        waiting = [each for each in sessions if each.view.actor and not each.view.paused]
        if roll < restarts:
            await club.restart()
            director = club.directory.tournaments[channel]
        elif roll < 0.05:
            await _come_or_go(club, director, rng.choice(sessions), players, late)
        elif waiting and roll < 0.85:
            await club.move(rng.choice(waiting), shove=0.15)
        else:
            await club.scheduler.advance(rng.choice([1, 4, 8, 8, 61] if waiting and roll > 0.99 else [4]))
        _check_all_is_published(club, director)
    club.on_change = lambda session: None
    await _check_the_result(club, director.view)
    return director.view


async def _come_or_go(club, director, session, players, late):
    someone = club.rng.choice(players)
    with suppress(Refusal):
        await (director.register(late.pop()) if late else director.buy(someone, entries.rebuy))
    with suppress(Refusal):
        await (
            session.ask(someone, requests.sit_out) if club.rng.random() < 0.2 else session.ask_game(someone, come_back)
        )


class _Checker:
    def __init__(self):
        self._dealt = {}

    def __call__(self, session):
        tournament = session.door.game
        table = next((each for each in tournament.tables if each.id == session.view.id), None)
        if not table or not table.hand or self._dealt.get(table.id) == table.hand.number:
            return
        self._dealt[table.id] = table.hand.number
        state, tables = tournament, tournament.tables
        assert sum(seat.stack for seat in tournament.seats) == tournament.chips
        dealt_in = [player for each in tables if each.hand for player in each.hand.players]
        assert len(dealt_in) == len(set(dealt_in))
        sizes = [len(each.seated) for each in tables]
        assert max(sizes) <= state.terms.seats
        # A round of hand-for-hand is finished before anybody moves, and a pick of game may have begun earlier.
        if not state.round and not state.terms.format.mix and not table.hand.steps:
            assert max(sizes) - min(sizes) <= 1 and sum(sizes) > (len(sizes) - 1) * state.terms.seats


def _check_all_is_published(club, director):
    """Only the tables that changed are stored and shown, so none may change unnoticed."""
    tournament = director.door.game
    for table in tournament.tables:
        now = snapshot_of(table, club.context.people, tournament_info(tournament, table))
        assert club.directory.tables[table.id].view == now.view


async def _check_the_result(club, view):
    assert view.status == "finished"
    assert sorted(each.person for each in view.placed) == sorted(view.entrants)
    for index, each in enumerate(view.placed):
        assert each.place in (index + 1, view.placed[index - 1].place)
    assert sum(each.prize for each in view.placed) == view.pool
    db = club.context.db.reader
    paid = await db.rows("SELECT to_player, amount FROM transfers WHERE reason = 'prize' AND from_place = ?", view.id)
    assert sorted(paid) == sorted((each.person.id, each.prize) for each in view.placed if each.prize)
    assert await ledger.held_at(db, GUILD, "pool", view.id) == {}
    assert (await audit(club.path)).faults == []
