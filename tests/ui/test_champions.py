from bot.services.accounts.standings import Standing, Standings
from bot.storage.players import Person
from bot.storage.totals import Season
from bot.ui.render import text
from bot.ui.render.standings_text import champions_text


def champions(*rows):
    season = Season(1, "*" * 100, 0, 1)
    ranked = [Standing(1, Person(1, 1, 1, name), total, played) for name, total, played in rows]
    boards = [Standings(board, "season", season, ranked) for board in ("cash", "tournaments")]
    return champions_text(*boards, reset_to=10**12)


def test_tied_champions_each_have_their_own_count():
    assert champions(("Ann", 500, 2), ("Bob", 500, 3)).splitlines()[1:5] == [
        "🏆 Cash winnings: **Ann**, +5 · 2 hands",
        "🏆 Cash winnings: **Bob**, +5 · 3 hands",
        "🏆 Tournament points: **Ann**, 500 points · 2 played",
        "🏆 Tournament points: **Bob**, 500 points · 3 played",
    ]


def test_champions_who_do_not_fit_are_counted():
    told = champions(*[("*" * 32, 10**12, 10**6)] * 20)
    assert told.count("And 14 more") == 2 and text.length(told) <= text.MESSAGE_LENGTH
