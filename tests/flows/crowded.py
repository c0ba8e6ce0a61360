"""The hands that need the most room on a screen."""

from bot.engine.games import GAMES

LONG_NAMES = [f"{letter}artholomew Wordsworth-Mumford" for letter in "BCDFGHMNRW"]


async def crowded_hand(server, game, **options):
    """A full table with long names and uneven stacks goes all in. It yields the table at every step."""
    names, betting = LONG_NAMES[: GAMES[game].max_seats], max(GAMES[game].bettings, key=len)
    options |= {"game": game, "betting": betting, "stakes": "100/200", "buyin": "210.25"}
    players = await server.seats(*names, deal=False, **options)
    for number, player in enumerate(players[1:], start=1):
        await player.types("poker addchips", amount=str(number * (20 if betting == "limit" else 400)))
    yield server.table()
    await players[0].clicks(server.table(), "Deal")
    while "🏆" not in (table := server.table()).text:
        yield table
        if "Throw" in table.labels:
            await server.throws()
        elif "Accept" in table.labels:
            for player in players:
                if "Accept" in table.labels:
                    await player.clicks(table, "Accept")
        elif server.on_turn():
            boldest = ("Pot", "Raise", "Bet", "Complete", "Call", "Check", "Bring in", "Stand pat")
            await server.plays(next(label for start in boldest for label in table.labels if label.startswith(start)))
        else:
            await server.wait(1)
    yield table
    await server.next_hand()
    yield server.table()
