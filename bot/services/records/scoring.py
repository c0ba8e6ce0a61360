"""What a cash hand or a tournament adds to standings and stats."""

from collections import Counter
from math import sqrt
from statistics import mean

from bot.engine.moves import RAISES
from bot.engine.record import Record
from bot.game.played import PlayedHand
from bot.game.tournament import pool
from bot.game.tournament.endings import gives_points
from bot.game.tournament.state import Tournament
from bot.services.records import periods, results
from bot.storage import all_ins, totals
from bot.storage.database import Transaction
from bot.storage.league import Kind, Line, Result
from bot.storage.totals import Finish, Score, Stats
from bot.strategy.all_in import was_run_out


def points(place: int, field: int, tied: int = 1) -> int:
    """Players who tie share their places' points."""
    shared = range(place, min(place + tied, field + 1))
    return round(mean(round(10 * sqrt(field / each)) for each in shared))


def _best_score(record: Record, index: int) -> int:
    """It is kept by game, so a hand that held a table's own wild cards is not kept at all."""
    game, holding, cards = record.game, record.holdings[index], record.cards(index)
    ranking = game.rankings[0]
    if not holding.shown or holding.folded or len(cards) + len(record.board) < max(ranking.sizes):
        return 0
    boards = [board for board in record.boards if not (record.rules.wild and any(map(game.is_wild, cards + board)))]
    return max((game.score(ranking, cards, board) for board in boards), default=0)


def stats_of(hand: PlayedHand) -> list[Stats]:
    record = hand.record
    lines = []
    for index, player in enumerate(hand.players):
        opening = {event.kind for event in record.events if event.street == 0 and event.player == index}
        at_showdown = record.showdown and index in record.live
        lines.append(
            Stats(
                player,
                record.game.key,
                hands=1,
                net=record.net(index),
                big_blinds=record.net(index) / record.rules.small_bet,
                played=bool(opening & {"call", *RAISES}),
                raised=bool(opening & RAISES),
                showdowns=at_showdown,
                showdowns_won=at_showdown and record.won(index) > 0,
                biggest_pot=record.won(index),
                best_score=_best_score(record, index),
            )
        )
    return lines


async def count_hand(tx: Transaction, guild: int, hand: PlayedHand) -> None:
    lines = stats_of(hand)
    await totals.add_stats(tx, lines)
    if was_run_out(hand.record):
        await all_ins.mark_due(tx, guild, hand.number)
    day = await periods.day_in(tx, guild, hand.at)
    await totals.add_scores(tx, guild, day, [Score(line.player, hands=1, net=line.net) for line in lines])


async def count_shown_hand(tx: Transaction, hand: PlayedHand, index: int) -> None:
    if hand.counts:
        best = _best_score(hand.record, index)
        await totals.add_stats(tx, [Stats(hand.players[index], hand.record.game.key, best_score=best)])


def finishes_of(tournament: Tournament, now: float) -> list[Finish]:
    """Those who tie share their places' points, or a table could level its stacks, make a deal and all score a win."""
    terms, field, places = tournament.terms, len(tournament.entrants), pool.places(tournament)
    tied = Counter(each.place for each in places)
    finishes = []
    for player, place, prize in places:
        shared = round(mean(points(each, field) for each in range(place, place + tied[place])))
        earned, paid_in = shared if gives_points(tournament) else 0, tournament.entrants[player].paid
        finish = Finish(player, tournament.id, terms.format.game, place, field, paid_in, prize, earned, int(now))
        finishes.append(finish._replace(name=terms.name, counts=terms.counts))
    return finishes


async def count_tournament(tx: Transaction, guild: int, finishes: list[Finish]) -> None:
    await totals.add_finishes(tx, finishes)
    first = finishes[0]
    kind: Kind = "tournament" if first.counts else "friendly"
    lines = [
        Line(each.player, points=each.points, tournaments=int(each.counts), place=each.place, prize=each.prize)
        for each in finishes
    ]
    await results.record(tx, Result(guild, 0, kind, first.name, first.at, None, first.tournament, first.game), lines)
