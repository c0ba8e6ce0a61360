"""The rules for chips at stake, judged after each action. Who came and who agreed is taken from what was pressed."""

import re
from collections import defaultdict
from typing import NamedTuple

from bot.engine.chips import chips
from tests.flows.monkey.books import still_in, vote_of

GIFTS = ("start", "top-up", "grant", "reset")
BLIND_DEBTS = ("owes_blind", "owes_small")
NUMBER = r"\d+(?:[,.\u00a0\u202f]\d+)*"  # In any language.
MOVES = ("fold", "check", "call", "bet", "raise", "complete", "draw", "throw", "bring_in", "forfeit")


class Request(NamedTuple):
    """A command or a press."""

    player: int | None
    is_admin: bool
    channel: int
    route: list[str]  # With its arguments. A command has none.
    seen: str  # The words that came with the button.
    accepted: bool


class Referee:
    def __init__(self, books):
        self.before = self.after = books
        self._came = defaultdict(set)  # Players, by tournament.
        self._agreed = defaultdict(set)  # Players, by tournament and vote.
        self._stopped_by_an_admin = set()

    def faults(self, books, request, now):
        """`request` is None if time passed, or something else happened that no member asked for."""
        self.before, self.after = self.after, books
        if request and request.accepted:
            self._note(request)
        found = [*self._unsettled_hands(), *self._made_chips(), *self._votes_in_play(), *self._unseen_terms(request)]
        if request:
            found += self._early_starts(request, now)
        if request and not request.is_admin:
            found += self._decided_alone(request)
        for number, came in self._came.items():  # A no-show may enter again.
            came &= set(map(int, books.tournaments.get(number, {"entrants": ()})["entrants"]))
        return found

    def _note(self, request):
        for number, tournament in self.before.tournaments.items():
            channels = [tournament["channel"], *(table["channel"] for table in self.before.tables_of(tournament))]
            if tournament["status"] == "running" and request.channel in channels:
                self._came[number].add(request.player)
        match request.route:
            case ["vote", number, vote, "yes"]:
                self._agreed[int(number), int(vote)].add(request.player)
            case ["start", number] if (lobby := self.after.tournaments.get(int(number))) and vote_of(lobby):
                self._agreed[int(number), vote_of(lobby)["number"]].add(request.player)
            case ["cancel", number, *_] if request.is_admin:
                self._stopped_by_an_admin.add(int(number))

    def _all_agreed(self, tournament, request):
        vote = vote_of(tournament)
        agreed = self._agreed[tournament["id"], vote["number"]] if vote else {request.player}
        return {player for player in still_in(tournament) if player > 0} <= agreed

    # Whoever or whatever acted

    def _unsettled_hands(self):
        after = self.after
        for number in set(range(1, after.hands_dealt + 1)) - after.finished_hands - set(after.live_hands):
            yield f"hand {number} was dealt and never settled"

    def _made_chips(self):
        """A buy-in that is lost no longer counts against a top-up or a reset, so to refund it makes chips."""
        for transfer in self.after.transfers_since(self.before):
            if transfer.from_kind == "house" and transfer.reason not in GIFTS:
                yield f"chips came from nowhere, as a {transfer.reason}"
            if transfer.reason == "refund":
                entrant = still_in(self.before.tournaments[transfer.from_place]).get(transfer.to_player)
                if not entrant or entrant["entries"] > 1:
                    yield "a buy-in that had been lost was refunded"

    def _votes_in_play(self):
        for tournament in self.after.tournaments.values():
            if vote_of(tournament) and any(table["hand"] for table in self.after.tables_of(tournament)):
                yield "a vote is open during a hand"

    def _unseen_terms(self, request):
        for transfer in self.after.transfers_since(self.before):
            if transfer.from_kind != "bankroll" or transfer.to_kind == "house":
                continue
            if not request or transfer.from_player != request.player:
                yield "chips left the bankroll of somebody who had not asked"
            elif request.route and _digits(chips(transfer.amount)) not in _amounts(NUMBER, request.seen):
                yield f"a button took {chips(transfer.amount)}, having shown {request.seen!r}"

    def _early_starts(self, request, now):
        for number, old in self.before.tournaments.items():
            has_begun = old["status"] == "lobby" and self.after.tournaments.get(number, old)["status"] == "running"
            if has_begun and now < (old["terms"]["starts_at"] or 0) and not self._all_agreed(old, request):
                yield "a tournament began early without everybody's consent"

    # One member, without Manage Server

    def _decided_alone(self, request):
        """What anybody is owed changes only by the cards, by their own entry or exit, or by a fair end."""
        before, after = self.before, self.after
        ended = before.tournaments.keys() - after.tournaments.keys()
        if not ended and after.finished_hands == before.finished_hands:
            changed = {player for player in before.worth if before.worth[player] != after.worth[player]}
            if changed - {request.player}:
                yield "another's chips changed with no hand played"
        for number, table in before.tables.items():
            if table["hand"] and not table["kind"].startswith("practice"):
                yield from self._in_a_hand(table, request)
            if table["kind"] == "cash" and number in after.tables:
                yield from _in_the_seating(table, after.tables[number], request.player)
        for number, old in before.tournaments.items():
            if before.has_dealt(old) and not old["terms"]["computers"]:
                yield from self._in_its_end(old, request) if number in ended else self._among_rivals(old, request)

    def _in_a_hand(self, table, request):
        number, players = table["hand"]["number"], table["hand"]["players"]
        if number not in self.after.live_hands and number not in self.after.finished_hands:
            return  # That is a fault already.
        may_move = {request.player, *(seat["player"] for seat in table["seats"] if seat["sitting_out"])}
        for event in self.after.events(number)[len(self.before.live_hands[number]) :]:
            if event.kind == "halt":
                yield "one member cut a hand short"
            elif event.kind in MOVES and players[event.player] not in may_move:
                yield "one member moved for another"

    def _among_rivals(self, old, request):
        new = self.after.tournaments[old["id"]]
        was, now = self.before.stacks(old), self.after.stacks(new)
        a_hand_ended = new["table_hands"] != old["table_hands"]
        for player, entrant in still_in(old).items():
            later = new["entrants"].get(str(player))
            if not later:
                if player in self._came[old["id"]]:
                    yield "somebody who had come was refunded"
            elif player == request.player or entrant["departure"]:
                continue
            elif later["departure"]:
                yield "one member removed another"
            elif now[player] != was[player] and not a_hand_ended:
                yield "another's stack changed with no hand played"

    def _in_its_end(self, old, request):
        if old["id"] in self._stopped_by_an_admin:
            return
        staying = {player for player, entrant in still_in(old).items() if not entrant["departure"]}
        if vote_of(old) and self._all_agreed(old, request):
            shown, paid = _amounts(rf"\*\*{NUMBER}\*\*", request.seen), self.after.prizes(old)
            if shown and sorted(shown) != sorted(_digits(chips(paid.get(player, 0))) for player in staying):
                yield "a vote paid other amounts than its ballot showed"
            return
        staying &= self._came[old["id"]]
        if request.route[:1] == ["quit"]:
            staying.discard(request.player)
        for number in self.after.finished_hands - self.before.finished_hands:
            staying -= self.after.knocked_out_in(number)
        if len(staying) > 1:
            yield "a tournament ended without everybody's consent"


def _digits(amount):
    return re.sub(r"\D", "", amount)


def _amounts(pattern, words):
    return [_digits(each) for each in re.findall(pattern, words)]


def _in_the_seating(old, new, player):
    if new["turn"] != old["turn"]:
        return
    seats = {seat["player"]: seat for seat in new["seats"]}
    order = [seat["player"] for seat in old["seats"]]
    if [each for each in seats if each in order] != order:
        yield "one member changed seats"
    for seat in old["seats"]:
        if seat["player"] == player and any(seat[debt] and not seats[player][debt] for debt in BLIND_DEBTS):
            yield "one member shed a blind that they owed"
