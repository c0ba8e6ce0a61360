"""The database at one moment, as far as the rules for chips at stake concern it."""

from collections import Counter
from typing import NamedTuple


class Transfer(NamedTuple):
    reason: str
    amount: int
    from_kind: str
    from_player: int
    from_place: int
    to_kind: str
    to_player: int


class Books:
    def __init__(self, truth, guild):
        self._truth, self._guild = truth, guild
        worth = truth.rows("SELECT player, sum(balance) FROM accounts WHERE player > 0 GROUP BY player")
        self.worth = Counter(dict(worth))  # By player, wherever their chips are.
        self.finished_hands = {number for (number,) in truth.rows("SELECT number FROM hands")}
        ((self.hands_dealt,),) = truth.rows("SELECT ifnull(max(hands_dealt), 0) FROM servers")
        ((self._last_transfer,),) = truth.rows("SELECT ifnull(max(id), 0) FROM transfers")
        self.tables = {table["id"]: table for table in truth.documents("tables") if not table["closed"]}
        self.tournaments = {
            each["id"]: each for each in truth.documents("tournaments") if each["status"] in ("lobby", "running")
        }
        self.live_hands = {  # A copy of each one's events, by its number.
            table["hand"]["number"]: list(truth.engine_hand(table).events)
            for table in self.tables.values()
            if table["hand"]
        }

    def transfers_since(self, earlier):
        sql = f"SELECT {', '.join(Transfer._fields)} FROM transfers WHERE id > ?"
        return [Transfer(*row) for row in self._truth.rows(sql, earlier._last_transfer)]

    def events(self, number):
        return self.live_hands.get(number) or self._truth.hand(self._guild, number).events

    def tables_of(self, tournament):
        return [table for table in self.tables.values() if str(table["id"]) in tournament["table_hands"]]

    def has_dealt(self, tournament):
        return any(tournament["table_hands"].values()) or any(table["hand"] for table in self.tables_of(tournament))

    def stacks(self, tournament):
        seats = [seat for table in self.tables_of(tournament) for seat in table["seats"]] + tournament["queue"]
        return Counter({seat["player"]: seat["stack"] for seat in seats if not seat["gone"]})

    def knocked_out_in(self, number):
        stored = self._truth.stored_hand(self._guild, number)
        holdings = zip(stored["players"], stored["record"]["holdings"], strict=True)
        return {player for player, holding in holdings if not holding["stack"]}

    def prizes(self, tournament):
        return dict(self._truth.rows("SELECT player, prize FROM finishes WHERE tournament = ?", tournament["id"]))


def still_in(tournament):
    """The entrants, by player."""
    entrants = tournament["entrants"].items()
    return {int(player): each for player, each in entrants if each["bust"] is None and each["exit"] is None}


def vote_of(tournament):
    return tournament["proposal"] and tournament["proposal"]["vote"]
