"""The upgrade steps of a finished hand."""

from typing import Any

from bot.engine.games import GAMES


def values_for_names(hand: dict[str, Any]) -> dict[str, Any]:
    """Format 1 named a shown hand in English. A name leaves out the kickers, so the cards are ranked again."""
    record = hand["record"]
    game_key, _betting = record["setup"]["rules"]["variant"]
    for holding in record["holdings"]:
        if holding.pop("name", ""):
            holding["values"] = [
                {"ranking": value.ranking, "category": int(value.category), "ranks": value.ranks, "cards": value.cards}
                for value in GAMES[game_key].values(holding["down"] + holding["up"], record["board"])
            ]
    return hand
