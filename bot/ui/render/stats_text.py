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
from bot.words import _, localised, ngettext, number, ordinal, percent, pgettext

_RECENT_FINISHES = 5


def career_text(career: Career, league: Standings | None = None) -> str:
    lines = [f"## {text.name(career.person)}", *(_season_lines(league, career.person) if league else [])]
    if career.finishes:
        lines += _tournament_lines(career)
    elif career.tournament_pots:
        lines += [_("**Tournaments** none finished yet"), *_pot_lines(career.tournament_pots)]
    if career.games:
        lines += _cash_lines(career.games) + _luck_lines(career.all_ins) + _cash_pot_lines(career)
        if career.game in MIXES:
            lines.append("-# " + _("These are the games of {mix}, at any cash table.", mix=MIXES[career.game].name))
    elif not (career.finishes or career.tournament_pots):
        lines.append(_nothing_played(career.game))
    if len(career.games) > 1:
        lines.append(_("**By game**"))
        lines += [f"-# {GAMES[each.game].name}: {_result(each)}" for each in career.games]
    return text.fitted(lines)


def pot_buttons(career: Career) -> list[Row]:
    return [
        [Button(pgettext("button", "Hand #{number}", number=pot.hand), route("hand", pot.hand)) for pot in pots]
        for pots in (career.tournament_pots, career.cash_pots)
    ]


def _nothing_played(game: str | None) -> str:
    if game:
        return _("No cash hands or tournaments of {game} yet.", game=OFFERED[game].name)
    return _("No cash hands or tournaments here yet.")


def _season_lines(league: Standings, person: Person) -> list[str]:
    row = next((row for row in league.rows if row.person.id == person.id), None)
    if not (league.season and row and row.rank):
        return []
    standing = ngettext(
        "{rank} of {players}, with {n} point",
        "{rank} of {players}, with {n} points",
        row.total,
        rank=ordinal(row.rank),
        players=number(len(league.rows)),
    )
    return [f"**{text.safe(league.season.name, 40)}** {standing}"]


def _tournament_lines(career: Career) -> list[str]:
    played = career.finishes
    place, field = round(mean(each.place for each in played), 1), round(mean(each.field for each in played), 1)
    lines = [
        _(
            "**Tournaments** {played} played, {won} won, {cashed} in the prizes, {profit}",
            played=number(len(played)),
            won=number(sum(each.place == 1 for each in played)),
            cashed=number(sum(each.prize > 0 for each in played)),
            profit=signed(sum(each.prize + each.bounties - each.paid_in for each in played)),
        ),
        _("Average place: {place} of {field}", place=number(place), field=number(field)),
        _("Knockouts: {count}", count=number(sum(each.knockouts for each in played))),
    ]
    if bounties := sum(each.bounties for each in played):
        lines.append(_("Bounties: {amount}", amount=chips(bounties)))
    if career.knocked_out:
        lines.append(_("Knocks out: {names}", names=_rivals(career.knocked_out)))
    if career.knocked_out_by:
        lines.append(_("Knocked out by: {names}", names=_rivals(career.knocked_out_by)))
    return [*lines, *_pot_lines(career.tournament_pots), *map(_finish_line, played[:_RECENT_FINISHES])]


def _finish_line(finish: Finish) -> str:
    name = text.safe(finish.name, 20) if finish.name else OFFERED[finish.game].name
    place = _("{place} of {field}", place=ordinal(finish.place), field=number(finish.field))
    return f"-# {place}, {name}, {text.moment(finish.at, 'd')}"


def _rivals(rivals: list[Rival]) -> str:
    return ", ".join(f"{text.name(person, text.SHORT_NAME)} ({number(times)})" for person, times in rivals)


def _pot_lines(pots: list[Pot], unnumbered: int = 0) -> list[str]:
    listed = [chips(unnumbered)] if unnumbered else []
    listed += [f"{chips(pot.won)} (#{pot.hand})" for pot in pots]
    return [_("Biggest pots: {pots}", pots=", ".join(listed))] if listed else []


def _cash_pot_lines(career: Career) -> list[str]:
    """An earlier version kept the size of the biggest, but not which hand it was."""
    biggest = max(each.biggest_pot for each in career.games)
    return _pot_lines(career.cash_pots, 0 if any(pot.won == biggest for pot in career.cash_pots) else biggest)


def _result(stats: Stats) -> str:
    return ngettext("{net} in {n} hand", "{net} in {n} hands", stats.hands, net=signed(stats.net))


def _cash_lines(games: list[Stats]) -> list[str]:
    _players, _games, *figures = zip(*games, strict=True)
    total = Stats(0, "", *map(sum, figures))
    heading = GAMES[games[0].game].name if len(games) == 1 else _("Cash games")
    played, raised = percent(total.played / total.hands), percent(total.raised / total.hands)
    lines = [
        f"**{heading}** {_result(total)}",
        _("Big blinds per 100 hands: {rate}", rate=localised(f"{100 * total.big_blinds / total.hands:+,.1f}")),
        _("Plays {played} of hands, raises {raised}", played=played, raised=raised),
        _("Showdowns won: {won} of {showdowns}", won=number(total.showdowns_won), showdowns=number(total.showdowns)),
    ]
    if shown := [each for each in games if each.best_score]:
        lines.append(_("Best hand shown: {hand}", hand=_best_hand(shown)))
    return lines


def _luck_lines(games: list[AllIns]) -> list[str]:
    if not games:
        return []
    won, worth = sum(each.won for each in games), sum(each.worth for each in games)
    if won % CHIP == 0 and worth >= 100 * CHIP:  # The chances are not known to a hundredth of a chip.
        worth = round(worth / CHIP) * CHIP
    hands, since = sum(each.hands for each in games), text.moment(min(each.since for each in games), "d")
    how = ngettext(
        "Won {won} with chances worth {worth}, in {n} all-in since {date}",
        "Won {won} with chances worth {worth}, in {n} all-ins since {date}",
        hands,
        won=chips(won),
        worth=chips(worth),
        date=since,
    )
    return [_("All-in luck: {amount}", amount=signed(won - worth)), f"-# {how}"]


def _best_hand(shown: list[Stats]) -> str:
    """Scores compare only within a ranking: high if there is one, else the most played, and wild cards last."""

    def precedence(line: Stats) -> tuple[bool, bool, int]:
        return GAMES[line.game].rankings[0] is HIGH, not GAMES[line.game].wild, line.hands

    ranking = GAMES[max(shown, key=precedence).game].rankings[0]
    best = max((each for each in shown if GAMES[each.game].rankings[0] is ranking), key=lambda each: each.best_score)
    name = full_name(ranking.value(best.best_score))
    return _("{hand}, with wild cards", hand=name) if GAMES[best.game].wild else name
