"""The upgrade steps of a table and a tournament."""

from typing import Any

Fields = dict[str, Any]


def options_by_key(table: Fields) -> Fields:
    """Format 2 kept each option's state, and a kick, in a field of its own."""
    seats = table.get("seats", [])
    return table | {
        "seats": [_seat(seat) for seat in seats],
        "kicked": [seat["player"] for seat in seats if seat.get("kicked")],
        "chosen": {
            "straddle": [seat["player"] for seat in seats if seat.get("straddles")],
            "run_twice": (table.get("hand") or {}).get("accepted", []),
        },
        "counts": {"bomb_every": table.get("since_bomb", 0)},
    }


def one_entrant_each(tournament: Fields) -> Fields:
    """Format 2 kept a player's id in many lists, and a vote apart from what it was about."""
    entries = {int(player): count for player, count in tournament.get("entries", {}).items()}
    return tournament | {
        "entrants": {player: _entrant(tournament, player, count) for player, count in entries.items()},
        "chips": sum(entries.values()) * tournament["terms"]["stack"] - tournament.get("removed_chips", 0)
        if tournament.get("status", "lobby") != "lobby"
        else 0,
        "queue": [_seat(seat) for seat in tournament.get("queue", [])],
        "pause_debt": min(tournament.get("pauses", {}).get("seconds", 0), 600),
        "proposal": _proposal(tournament.get("vote"), tournament.get("deal")),
    }


def _seat(seat: Fields) -> Fields:
    seat = seat | {"vacated_after": seat.get("busted_after")}
    return seat | {"since_big_blind": 0} if seat.get("paid_big_blind") else seat


def _entrant(tournament: Fields, player: int, entries: int) -> Fields:
    has_begun = tournament.get("status", "lobby") != "lobby"
    entrant = {
        "entries": entries,
        "paid": entries * tournament["terms"]["buy_in"],
        "has_come": has_begun and not _may_be_a_no_show(tournament, player),
        "has_moved": has_begun and player not in tournament.get("yet_to_move", []),
        "bust": next((bust for bust in tournament.get("busts", []) if bust[0] == player), None),
        "exit": next((order for order, tied in enumerate(tournament.get("outs", []), 1) if player in tied), None),
        "departure": "removed" if player in tournament.get("removed", []) else None,
        "agreed": tournament.get("agreed", {}).get(str(player)),
    }
    return entrant | {"since_big_blind": 0} if player in tournament.get("out_in_big_blind", []) else entrant


def _may_be_a_no_show(tournament: Fields, player: int) -> bool:
    """Format 2 knew only who had not moved. Once no-shows are due, they must be sitting out too."""
    has_rebought = any(count > 1 for count in tournament.get("entries", {}).values())
    are_due = tournament.get("level", 1) > 1 or tournament.get("outs") or tournament.get("busts") or has_rebought
    return player in tournament.get("yet_to_come", []) and (not are_due or player in tournament.get("sitting_out", []))


def _proposal(vote: Fields | None, deal: Fields | None) -> Fields | None:
    if deal:
        return {"proposer": deal["proposer"], "motion": deal["split"], "vote": vote}
    return {"proposer": vote["proposer"], "motion": "stop", "vote": vote, "refunds": True} if vote else None
