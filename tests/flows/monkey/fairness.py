"""What a member could gain by a command, read from the database before it and after."""

from collections import Counter
from typing import NamedTuple

BLIND_DEBTS = ("owes_blind", "owes_small")


class Standing(NamedTuple):
    chips: Counter  # By player, wherever they are.
    points: Counter
    finished_hands: set
    tables: dict  # The stored documents, by id.
    tournaments: dict


def standing(truth):
    return Standing(
        Counter(dict(truth.rows("SELECT player, sum(balance) FROM accounts WHERE player > 0 GROUP BY player"))),
        Counter(dict(truth.rows("SELECT player, sum(points) FROM finishes GROUP BY player"))),
        {number for (number,) in truth.rows("SELECT number FROM hands")},
        {table["id"]: table for table in truth.documents("tables")},
        {tournament["id"]: tournament for tournament in truth.documents("tournaments")},
    )


def gains(before, after, player):
    """Whatever is unfair in the change, if this player's command made it. A hand that it ended is fair."""
    if dealt := _deal_made(before, after, player):
        for each, prize in dealt["deal"]["prizes"].items():
            paid_in = dealt["entries"][each] * dealt["terms"]["buy_in"]
            if after.chips[int(each)] - before.chips[int(each)] != prize - paid_in:
                yield "made a deal that paid other amounts than were shown"
        return
    by_the_cards = after.finished_hands != before.finished_hands
    if not by_the_cards and after.chips[player] > before.chips[player] and before.chips - after.chips:
        yield "gained chips at another's cost"
    if not by_the_cards and after.points[player] > before.points[player]:
        yield "gained points"
    for number, table in before.tables.items():
        yield from _at_a_table(table, after, after.tables.get(number), player)
    for number, tournament in before.tournaments.items():
        if str(player) in tournament["entries"]:
            yield from _in_a_tournament(tournament, before, after, after.tournaments.get(number), player)


def _deal_made(before, after, player):
    """The tournament, as it was, that ended with a deal which everybody else had accepted."""
    for number, old in before.tournaments.items():
        new = after.tournaments.get(number)
        if old["deal"] and _is_the_last_to_accept(old, player) and (not new or new["status"] == "finished"):
            return old
    return None


def _is_the_last_to_accept(tournament, player):
    vote = tournament["vote"]
    return vote and set(vote["voters"]) - set(vote["accepted"]) == {player}


def _at_a_table(old, after, new, player):
    if old["kind"].endswith("tournament"):
        return
    hand, hand_now = old["hand"], new and new["hand"]
    if hand and hand["number"] not in after.finished_hands and not hand_now:
        yield "voided a hand"
    if not new or new["turn"] != old["turn"]:
        return
    seats = {seat["player"]: seat for seat in new["seats"]}
    order = [seat["player"] for seat in old["seats"]]
    if [each for each in seats if each in order] != order:
        yield "changed seats"
    for seat in old["seats"]:
        if seat["player"] == player and any(seat[debt] and not seats[player][debt] for debt in BLIND_DEBTS):
            yield "shed a blind that they owed"


def _in_a_tournament(old, before, after, new, player):
    if old["status"] != "running" or old["terms"].get("computers"):  # Practice has nothing to gain.
        return
    if new and new["removed"] != old["removed"]:
        yield "removed a rival"
    tables = [table for table in before.tables.values() if str(table["id"]) in old["table_hands"]]
    cards_were_dealt = old["hands"] or any(table["hand"] for table in tables)
    ended = not new or new["status"] != "running"
    by_the_cards = after.finished_hands != before.finished_hands
    all_agreed = not old["deal"] and _is_the_last_to_accept(old, player)
    if ended and cards_were_dealt and not (by_the_cards or all_agreed):
        yield "ended a tournament without the others' consent"
