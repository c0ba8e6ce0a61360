"""A player's stats, in words."""

from bot.engine.chips import CHIP, chips, signed
from bot.engine.games import GAMES, MIXES, OFFERED
from bot.engine.hand_names import full_name
from bot.engine.ranking import HIGH
from bot.services.records.stats import AllIns, Career, Stats
from bot.ui.render import text


def career_text(career: Career) -> str:
    lines = [f"## {text.name(career.person)}"]
    if career.games:
        lines += _cash_lines(career.games) + _luck_lines(career.all_ins)
        if career.game in MIXES:
            lines.append(f"-# These are the games of {MIXES[career.game].name}, at any cash table.")
    elif career.game:
        lines.append(f"No cash hands of {OFFERED[career.game].name} yet.")
    else:
        lines.append("No cash hands yet.")
    if len(career.games) > 1:
        lines.append("**By game**")
        lines += [
            f"-# {GAMES[each.game].name}: {signed(each.net)} in {text.count(each.hands, 'hand')}"
            for each in career.games
        ]
    played, won, cashed, net = career.tournaments
    if played:
        lines.append(f"**Tournaments** {played} played, {won} won, {cashed} in the prizes, {signed(net)}")
        lines += [
            f"-# {text.ordinal(each.place)} of {each.field}, {OFFERED[each.game].name}, {text.moment(each.at, 'd')}"
            for each in career.finishes
        ]
    return text.fitted(lines)


def _cash_lines(games: list[Stats]) -> list[str]:
    _players, _games, *figures = zip(*games, strict=True)
    total = Stats(0, "", *map(sum, figures))
    heading = GAMES[games[0].game].name if len(games) == 1 else "Cash games"
    lines = [
        f"**{heading}** {signed(total.net)} in {text.count(total.hands, 'hand')}",
        f"Big blinds per 100 hands: {100 * total.big_blinds / total.hands:+,.1f}",
        f"Plays {total.played / total.hands:.0%} of hands, raises {total.raised / total.hands:.0%}",
        f"Showdowns won: {total.showdowns_won:,} of {total.showdowns:,}",
        f"Biggest pot won: {chips(max(each.biggest_pot for each in games))}",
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
