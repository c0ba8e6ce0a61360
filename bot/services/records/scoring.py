"""What a cash hand or a tournament adds to standings and stats."""

from collections import Counter

from bot.engine.moves import RAISES
from bot.engine.record import Record
from bot.game.played import PlayedHand
from bot.game.tournament import pool
from bot.game.tournament.endings import gives_points
from bot.game.tournament.points import PointsRule, counts
from bot.game.tournament.state import Tournament
from bot.services.common.servers import ServerSettings
from bot.services.records import periods, results
from bot.storage import all_ins, finishes, pots, totals
from bot.storage.database import Transaction
from bot.storage.finishes import Finish, Knockout
from bot.storage.league import Kind, Line, Result
from bot.storage.pots import Pot
from bot.storage.totals import Score, Stats
from bot.strategy.all_in import was_run_out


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


async def count_pots(tx: Transaction, hand: PlayedHand) -> None:
    if hand.kind in ("cash", "tournament"):
        won = {player: hand.record.won(index) for index, player in enumerate(hand.players)}
        game = hand.record.game.key
        await pots.add(tx, [Pot(player, game, hand.counts, hand.number, pot) for player, pot in won.items() if pot])


async def count_shown_hand(tx: Transaction, hand: PlayedHand, index: int) -> None:
    if hand.counts:
        best = _best_score(hand.record, index)
        await totals.add_stats(tx, [Stats(hand.players[index], hand.record.game.key, best_score=best)])


def lines_of(tournament: Tournament, settings: ServerSettings) -> list[Line]:
    """The best first. A player who was removed gets no points."""
    places, knockouts = pool.places(tournament), pool.knockouts(tournament)
    tied, gives = Counter(each.place for each in places), gives_points(tournament, settings.counted)
    lines = []
    for player, place, prize in places:
        entrant = tournament.entrants[player]
        line = Line(
            player,
            tournaments=int(counts(tournament.terms, settings.counted)),
            place=place,
            prize=prize,
            knockouts=knockouts.get(player, 0),
            bounties=pool.bounties_won(tournament, entrant),
            field=len(tournament.entrants) if gives and entrant.departure != "removed" else 0,
            tied=tied[place],
        )
        lines.append(scored(line, settings.points_rule))
    return lines


def scored(line: Line, rule: PointsRule) -> Line:
    """Points that were typed, or read from a file, stay as they are."""
    if not (line.place and line.field):
        return line
    return line._replace(points=rule.points(line.place, line.field, line.tied, line.knockouts))


def _finish(tournament: Tournament, line: Line, at: int) -> Finish:
    assert line.place
    return Finish(
        player=line.player,
        tournament=tournament.id,
        game=tournament.terms.format.game,
        place=line.place,
        field=len(tournament.entrants),
        paid_in=tournament.entrants[line.player].paid,
        prize=line.prize,
        points=line.points,
        at=at,
        name=tournament.terms.name,
        counts=bool(line.tournaments),
        knockouts=line.knockouts,
        bounties=line.bounties,
    )


async def count_tournament(tx: Transaction, tournament: Tournament, settings: ServerSettings, now: float) -> None:
    terms, lines = tournament.terms, lines_of(tournament, settings)
    knockouts = [Knockout(tournament.id, *pair, times) for pair, times in pool.who_beat_whom(tournament).items()]
    await finishes.add(tx, [_finish(tournament, line, int(now)) for line in lines], knockouts)
    kind: Kind = "tournament" if counts(terms, settings.counted) else "friendly"
    result = Result(tournament.guild, 0, kind, terms.name, int(now), tournament=tournament.id, game=terms.format.game)
    await results.record(tx, result, lines)
