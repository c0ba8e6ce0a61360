"""Sorts a sheet's results into players and nights."""

from collections import Counter, defaultdict
from datetime import date, datetime, timedelta, tzinfo

from bot.engine.refusal import Refusal
from bot.sheets.layout import Scoring
from bot.sheets.sheet import Entry, Figures, Night, mark, name_key

MOST_NIGHTS = 500

_BETWEEN_NIGHTS = timedelta(hours=12)  # With nobody sitting down or getting up.


def one_name_each(entries: list[Entry]) -> tuple[list[Entry], dict[str, str], dict[str, list[str]]]:
    """An id is one player, whatever its nicknames. Also the names as written, and each one's other keys."""
    nicknames: dict[str, Counter[str]] = defaultdict(Counter)
    written: dict[str, str] = {}
    for entry in entries:
        written.setdefault(key := name_key(entry.name), entry.name)
        if entry.id:
            nicknames[entry.id][key] += 1
    users = Counter(key for used in nicknames.values() for key in used)
    usual = {id: min(used, key=lambda key: (users[key], -used[key], key)) for id, used in nicknames.items()}
    keyed = [entry._replace(name=usual.get(entry.id) or name_key(entry.name)) for entry in entries]
    aliases: dict[str, list[str]] = defaultdict(list)
    in_ledgers = {
        entry.id for entry in entries if entry.start or entry.end
    }  # Other ids mean nothing outside their file.
    for id, key in usual.items():
        aliases[key] += [each for each in nicknames[id] if each != key and users[each] == 1]
        if id in in_ledgers:
            aliases[key].append(f"Poker Now id {id[:40]}")
    return keyed, {entry.name: written[entry.name] for entry in keyed}, dict(aliases)


def _added_up(entries: list[Entry]) -> dict[str, Figures]:
    figures: dict[str, Figures] = {}
    for entry in entries:
        figures[entry.name] = figures.get(entry.name, Figures()).plus(entry.figures)
    return figures


def as_totals(entries: list[Entry], says_played: bool) -> Night:
    """Of running totals, only each player's latest count."""
    if any(entry.day or entry.label for entry in entries):
        entries = list({each.name: each for each in sorted(entries, key=lambda each: each.day or date.min)}.values())
    return Night(
        {
            key: figures._replace(place=None, tournaments=figures.tournaments if says_played else 0)
            for key, figures in _added_up(entries).items()
        }
    )


def of(entries: list[Entry], zone: tzinfo, scoring: Scoring) -> list[Night]:
    nights = _of_a_ledger(entries, zone) if any(entry.start for entry in entries) else _of_a_sheet(entries, scoring)
    if len(nights) > MOST_NIGHTS:
        raise Refusal("That sheet has over {most} nights, which is the limit. Send it in parts.", most=MOST_NIGHTS)
    return nights


def _of_a_ledger(entries: list[Entry], zone: tzinfo) -> list[Night]:
    """A night has the date on which it began, however late it ran."""
    timed = []
    start = next(entry.start for entry in entries if entry.start)
    for entry in entries:
        start = entry.start or entry.end or start
        timed.append((start, entry))
    games: list[tuple[datetime, list[Entry]]] = []
    latest = start
    for start, entry in sorted(timed, key=lambda each: each[0]):
        if not games or start - latest > _BETWEEN_NIGHTS:
            games.append((start, []))
            latest = start
        games[-1][1].append(entry)
        latest = max(latest, start, entry.end or start)
    return [
        Night(_added_up(game), start.astimezone(zone).date(), start=start, sittings=_sittings(game))
        for start, game in games
    ]


def _sittings(game: list[Entry]) -> frozenset[str]:
    """A sitting is known by its start, so it is the same in a ledger that was saved later in the night."""
    return frozenset(mark(each.id or each.name, f"{each.start:%Y-%m-%d %H:%M}") for each in game if each.start)


def _of_a_sheet(entries: list[Entry], scoring: Scoring) -> list[Night]:
    together: dict[tuple[date | None, str, int], list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda each: each.game):
        together[entry.day, name_key(entry.label), entry.game].append(entry)
    # A night to come may be filled with zeros.
    played = [
        each for each in together.values() if any(e.figures.net or e.figures.points or e.figures.place for e in each)
    ]
    nights = [
        Night(_added_up(game), game[0].day, game[0].label, max(len(game), *(each.entrants for each in game)))
        for night in played or together.values()
        for game in (_cash_games(night) if scoring == "cash" else _tournaments(night, scoring))
    ]
    return sorted(nights, key=lambda night: night.day or date.max)


def _cash_games(entries: list[Entry]) -> list[list[Entry]]:
    """A name that comes again is another sitting, unless all before it add up to zero."""
    games = _in_runs(entries)
    are_whole = entries[0].day and not any(sum(each.figures.net or 0 for each in game) for game in games)
    return games if are_whole else [entries]


def _tournaments(entries: list[Entry], scoring: Scoring) -> list[list[Entry]]:
    """Nobody plays in one twice."""
    by_turn: dict[int, list[Entry]] = defaultdict(list)
    turns: Counter[str] = Counter()
    for entry in entries:
        by_turn[turns[entry.name]].append(entry)
        turns[entry.name] += 1
    ways = [list(by_turn.values()), _in_runs(entries), _in_runs(entries, by_place=True)]
    if len(ways[0]) > 1:  # Rows in the order of play tell more than each name's first and second.
        ways = sorted([*ways[1:], ways[0]], key=len)
    if sound := next((games for games in ways if all(map(_is_a_finish, games))), None):
        return sound
    if scoring == "places" and len(ways[0]) > 1:
        raise Refusal(
            "Line {line} repeats a name, and I can't tell which places belong to one game. Add a `Game` column "
            "that numbers them.",
            line=by_turn[1][0].line,
        )
    return ways[0]


def _in_runs(entries: list[Entry], by_place: bool = False) -> list[list[Entry]]:
    """A new game begins where a name, or a place, comes again."""
    games: list[list[Entry]] = []
    seen: set[object] = set()
    for entry in entries:
        signs = {entry.name, entry.figures.place} - {None} if by_place else {entry.name}
        if not games or signs & seen:
            games.append([])
            seen = set()
        games[-1].append(entry)
        seen |= signs
    return games


def _is_a_finish(game: list[Entry]) -> bool:
    """It has a winner, and no second place after a shared first."""
    places = Counter(each.figures.place for each in game if each.figures.place)
    return not places or places[1] == 1 or (places[1] > 1 and not places[2])
