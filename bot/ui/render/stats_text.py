"""A player's stats, in words."""

from statistics import mean

from bot.engine.chips import CHIP, chips, signed
from bot.engine.games import GAMES, MIXES, OFFERED
from bot.engine.hand_names import full_name
from bot.engine.ranking import HIGH
from bot.services.accounts.standings import Standings
from bot.services.common.people import Person
from bot.services.records.stats import AllIns, Career, Finish, Pot, Rival, Stats
from bot.ui.message import Button, Row, route
from bot.ui.render import text
from bot.words import number

_RECENT_FINISHES = 5


def career_text(career: Career, league: Standings | None = None) -> str:
    lines = [f"## {text.name(career.person)}", *(_season_lines(league, career.person) if league else [])]
    if career.finishes:
        lines += _tournament_lines(career)
    elif career.tournament_pots:
        lines += ["**Tournaments** none finished yet", *_pot_lines(career.tournament_pots)]
    if career.games:
        lines += _cash_lines(career.games) + _luck_lines(career.all_ins) + _cash_pot_lines(career)
        if career.game in MIXES:
            lines.append(f"-# These are the games of {MIXES[career.game].name}, at any cash table.")
    elif not (career.finishes or career.tournament_pots):
        of_game = f"No cash hands or tournaments of {OFFERED[career.game].name} yet." if career.game else None
        lines.append(of_game or "No cash hands or tournaments here yet.")
    if len(career.games) > 1:
        lines.append("**By game**")
        lines += [
            f"-# {GAMES[each.game].name}: {signed(each.net)} in {text.count(each.hands, 'hand')}"
            for each in career.games
        ]
    return text.fitted(lines)


def pot_buttons(career: Career) -> list[Row]:
    return [
        [Button(f"Hand #{pot.hand}", route("hand", pot.hand)) for pot in pots]
        for pots in (career.tournament_pots, career.cash_pots)
    ]


def _season_lines(league: Standings, person: Person) -> list[str]:
    row = next((row for row in league.rows if row.person.id == person.id), None)
    if not (league.season and row and row.rank):
        return []
    season, points = text.safe(league.season.name, 40), text.count(row.total, "point")
    return [f"**{season}** {text.ordinal(row.rank)} of {len(league.rows)}, with {points}"]


def _tournament_lines(career: Career) -> list[str]:
    played = career.finishes
    won, cashed = sum(each.place == 1 for each in played), sum(each.prize > 0 for each in played)
    net = sum(each.prize + each.bounties - each.paid_in for each in played)
    place, field = round(mean(each.place for each in played), 1), round(mean(each.field for each in played), 1)
    lines = [
        f"**Tournaments** {len(played)} played, {won} won, {cashed} in the prizes, {signed(net)}",
        f"Average place: {number(place)} of {number(field)}",
        f"Knockouts: {number(sum(each.knockouts for each in played))}",
    ]
    if bounties := sum(each.bounties for each in played):
        lines.append(f"Bounties: {chips(bounties)}")
    if career.knocked_out:
        lines.append(f"Knocks out: {_rivals(career.knocked_out)}")
    if career.knocked_out_by:
        lines.append(f"Knocked out by: {_rivals(career.knocked_out_by)}")
    return [*lines, *_pot_lines(career.tournament_pots), *map(_finish_line, played[:_RECENT_FINISHES])]


def _finish_line(finish: Finish) -> str:
    name = text.safe(finish.name, 20) if finish.name else OFFERED[finish.game].name
    return f"-# {text.ordinal(finish.place)} of {finish.field}, {name}, {text.moment(finish.at, 'd')}"


def _rivals(rivals: list[Rival]) -> str:
    return ", ".join(f"{text.name(person, text.SHORT_NAME)} ({number(times)})" for person, times in rivals)


def _pot_lines(pots: list[Pot], unnumbered: int = 0) -> list[str]:
    listed = [chips(unnumbered)] if unnumbered else []
    listed += [f"{chips(pot.won)} (#{pot.hand})" for pot in pots]
    return [f"Biggest pots: {', '.join(listed)}"] if listed else []


def _cash_pot_lines(career: Career) -> list[str]:
    """An earlier version kept the size of the biggest, but not which hand it was."""
    biggest = max(each.biggest_pot for each in career.games)
    return _pot_lines(career.cash_pots, 0 if any(pot.won == biggest for pot in career.cash_pots) else biggest)


def _cash_lines(games: list[Stats]) -> list[str]:
    _players, _games, *figures = zip(*games, strict=True)
    total = Stats(0, "", *map(sum, figures))
    heading = GAMES[games[0].game].name if len(games) == 1 else "Cash games"
    lines = [
        f"**{heading}** {signed(total.net)} in {text.count(total.hands, 'hand')}",
        f"Big blinds per 100 hands: {100 * total.big_blinds / total.hands:+,.1f}",
        f"Plays {total.played / total.hands:.0%} of hands, raises {total.raised / total.hands:.0%}",
        f"Showdowns won: {total.showdowns_won:,} of {total.showdowns:,}",
    ]
    if shown := [each for each in games if each.best_score]:
        lines.append(f"Best hand shown: {_best_hand(shown)}")
    return lines


def _luck_lines(games: list[AllIns]) -> list[str]:
    if not games:
        return []
    won, worth = sum(each.won for each in games), sum(each.worth for each in games)
    if won % CHIP == 0 and worth >= 100 * CHIP:  # The chances are not known to a hundredth of a chip.
        worth = round(worth / CHIP) * CHIP
    hands, since = sum(each.hands for each in games), text.moment(min(each.since for each in games), "d")
    return [
        f"All-in luck: {signed(won - worth)}",
        f"-# Won {chips(won)} with chances worth {chips(worth)}, in {text.count(hands, 'all-in')} since {since}",
    ]


def _best_hand(shown: list[Stats]) -> str:
    """Scores compare only within a ranking: high if there is one, else the most played, and wild cards last."""

    def precedence(line: Stats) -> tuple[bool, bool, int]:
        return GAMES[line.game].rankings[0] is HIGH, not GAMES[line.game].wild, line.hands

    ranking = GAMES[max(shown, key=precedence).game].rankings[0]
    best = max((each for each in shown if GAMES[each.game].rankings[0] is ranking), key=lambda each: each.best_score)
    name = full_name(ranking.value(best.best_score))
    return f"{name}, with wild cards" if GAMES[best.game].wild else name
