"""Dealer's choice: what the button may call, and what a computer calls."""

from random import Random

from bot.engine.cards import RANKS
from bot.engine.games import GAMES
from bot.engine.refusal import Refusal
from bot.engine.rules import MOST_WILD_RANKS, Format, Variant
from bot.game.table.lineup import left_out
from bot.game.table.state import Pick, Table

_COMPUTERS_WILD = (RANKS.index("2"),)
_COMPUTERS_WILD_SHARE = 1 / 4


def games_of(format: Format) -> dict[str, list[Variant]]:
    """Each game that the table deals, with its bettings."""
    games: dict[str, list[Variant]] = {}
    for variant in format.variants:
        games.setdefault(variant.game, []).append(variant)
    return games


def check(format: Format, pick: Pick) -> None:
    if pick.game not in games_of(format):
        raise Refusal("This table does not deal that game.")
    if len(pick.wild) > (MOST_WILD_RANKS if GAMES[pick.game].takes_wild else 0):
        raise Refusal("{name} cannot have that many wild cards.", name=GAMES[pick.game].name)


def only_variant(format: Format, game: str) -> Variant | None:
    """If the game leaves nothing more to choose."""
    first, *others = games_of(format)[game]
    return None if others or GAMES[game].takes_wild else first


def computers_call(table: Table, rng: Random) -> tuple[Variant, tuple[int, ...]]:
    """A game and its wild ranks. It leaves out as few players as it can."""
    games = games_of(table.format)
    missing = {game: len(left_out(table, GAMES[game])) for game in games}
    game = rng.choice([game for game in games if missing[game] == min(missing.values())])
    calls_wild = GAMES[game].takes_wild and rng.random() < _COMPUTERS_WILD_SHARE
    return rng.choice(games[game]), _COMPUTERS_WILD if calls_wild else ()
