"""What everybody saw happen in a hand, step by step, in the terms that sound play thinks in."""

from collections import Counter
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.games import Game
from bot.engine.moves import RAISES, Event
from bot.engine.record import Record
from bot.strategy.side_pots import chief
from bot.strategy.trained.fitting import Fit, fits

_MOST_READ = 4  # Moves by one player on one street. A longer war says no more.
_USUAL_CAP = 4
USUAL_BET = 0.75  # Of the pot.


class Turn(NamedTuple):
    """A turn to bet."""

    player: int
    street: int
    last_street: bool
    limit: bool
    rivals: tuple[int, ...]
    entered: tuple[int, ...]  # The rivals who have chosen to play the hand.
    against: tuple[int, ...]  # Those who have matched the bet, and so whom a chance to win is against.
    chief: tuple[int, ...]  # Those of them who can win most of the pot, and so whom a bet is made against.
    behind: int  # The rivals yet to speak on this street.
    leader_behind: bool  # The last to bet or raise is one of them.
    acts_last: bool  # On every later street.
    all_can_fold: bool
    raises: int  # On this street.
    to_call: int
    pot: int  # As much of it as a call could win.
    left: int  # What could still be bet after a call.
    raise_size: float  # The usual raise, as a share of the pot, or 0 if there can be none.

    @property
    def waiting(self) -> int:
        """The rivals who are playing the hand, and have yet to answer this bet."""
        return len(set(self.entered) - set(self.against))

    @property
    def needed(self) -> float:
        """The chance at which a call breaks even."""
        return self.to_call / (self.pot + self.to_call) if self.to_call else 0

    @property
    def is_last_cost(self) -> bool:
        """No later street can be bet, so a call is worth just its chance."""
        return self.last_street or not self.left


class Dealt(NamedTuple):
    """The cards as a round of betting begins."""

    game: Game
    street: int
    board: Cards
    up: tuple[Cards, ...]  # By player.
    hidden: tuple[tuple[int, int], ...]  # Each player who is still in, with how many are face down.


class Acted(NamedTuple):
    turn: Turn
    raised: bool  # Or bet. Otherwise it was a call or a check.
    earlier_raises: int  # By this player, in the whole hand.
    fit: Fit | None  # Where a trained table covers the move.


class Drew(NamedTuple):
    player: int
    thrown: int
    replaced: bool  # In pineapple, they are not.
    as_before: bool  # Whether their last draw was of as many.
    draws_left: int  # With this one.
    may_bluff: bool
    limit: bool
    fit: Fit | None


Step = Dealt | Acted | Drew


class Story:
    """The steps so far, from which hidden cards are left out."""

    def __init__(self, record: Record) -> None:
        self.steps: list[Step] = []
        self._record, self._limit = record, record.rules.variant.betting == "limit"
        players = range(len(record.holdings))
        self._live, self._stacks, self._paid = list(players), list(record.setup.stacks), [0 for _ in players]
        self._up: list[Cards] = [() for _ in players]
        self._hidden = [0 for _ in players]
        self._face_up: list[int] = []
        self._board: Cards = ()
        self._entered: set[int] = set()
        self._leader: int | None = None
        self._raises_by, self._last_draws = Counter[int](), dict[int, int]()
        self._dead = 0
        self._begin(0)
        fitted = fits(record)
        for place, event in enumerate(record.events):
            if event.street != self._street:
                self._next_street(event.street)
            self._follow(event, fitted.get(place))
        if record.street != self._street:
            self._next_street(record.street)

    def turn(self, player: int, to_call: int) -> Turn:
        """Of the player who is to bet now."""
        self._note_cards()
        game, rules, street = self._record.game, self._record.rules, self._street
        rivals = tuple(rival for rival in self._live if rival != player)
        behind = [rival for rival in rivals if self._stacks[rival] and rival not in self._moves]
        level, matched = self._bets[player] + to_call, self._paid[player] + to_call
        deepest = max(self._bets[rival] + self._stacks[rival] for rival in rivals)
        left = max(min(self._stacks[player] - to_call, deepest - level), 0)
        out_of_reach = sum(max(paid - matched, 0) for paid in self._paid)
        pot = self._dead + sum(self._paid) - out_of_reach
        if not self._limit:
            raise_by = USUAL_BET * (pot + to_call)
        elif self._raises + (street == 0) < _USUAL_CAP:
            raise_by = rules.big_bet if game.streets[street].big_bet else rules.small_bet
        else:
            raise_by = 0
        against = tuple(rival for rival in rivals if self._bets[rival] >= level or not self._stacks[rival]) or rivals
        return Turn(
            player=player,
            street=street,
            last_street=street == len(game.streets) - 1,
            limit=self._limit,
            rivals=rivals,
            entered=tuple(rival for rival in rivals if street or rival in self._entered or not self._stacks[rival]),
            against=against,
            chief=chief(against, self._stacks, self._paid, player, to_call),
            behind=len(behind),
            leader_behind=self._leader in behind,
            acts_last=player == self._live[-1] and not game.is_stud,
            all_can_fold=all(self._stacks[rival] for rival in rivals),
            raises=self._raises,
            to_call=to_call,
            pot=pot,
            left=left,
            raise_size=min(raise_by, left) / max(pot + to_call, 1),
        )

    def draw(self, player: int, thrown: int = 0, fit: Fit | None = None) -> Drew:
        """Of the player who is to draw now."""
        now, *later = self._record.game.streets[self._street :]
        as_before, draws_left = self._last_draws.get(player) == thrown, sum(each.draw for each in (now, *later))
        may_bluff = len(self._live) <= 3 and all(self._stacks[each] for each in self._live)
        return Drew(player, thrown, now.draw, as_before, draws_left, may_bluff, self._limit, fit)

    def size_of(self, turn: Turn, raise_to: int) -> float:
        """As a share of the pot. What nobody could call does not count."""
        return min(raise_to - self._bets[turn.player] - turn.to_call, turn.left) / max(turn.pot + turn.to_call, 1)

    def _next_street(self, street: int) -> None:
        self._note_cards()  # Even if the last had no betting, as in a bomb pot.
        self._begin(street)

    def _begin(self, street: int) -> None:
        self._street, self._raises, self._cards_noted = street, 0, False
        self._bets, self._moves = Counter[int](), Counter[int]()

    def _note_cards(self) -> None:
        if not self._cards_noted:
            game = self._record.rules.game
            game = game if game.followed is None else game.after(self._face_up)
            hidden = tuple((player, self._hidden[player]) for player in self._live)
            self.steps.append(Dealt(game, self._street, self._board, tuple(self._up), hidden))
            self._cards_noted = True

    def _follow(self, event: Event, fit: Fit | None) -> None:
        kind, player = event.kind, event.player
        if kind in RAISES or kind in ("check", "call"):
            self._act(event, fit)
        elif kind in ("fold", "forfeit"):
            self._live.remove(player)
        elif kind in ("blind", "straddle", "bring_in"):
            self._pay(player, event.amount)
        elif kind == "uncalled":
            self._pay(player, -event.amount)
        elif kind in ("ante", "dead_blind"):
            self._stacks[player] -= event.amount
            self._dead += event.amount
        elif kind == "board":
            self._board += event.cards
        elif kind == "up":
            self._up[player] += event.cards
            self._face_up += event.cards
        elif kind == "down":
            self._hidden[player] += len(event.cards)
        elif kind in ("draw", "throw"):
            self.steps.append(self.draw(player, len(event.cards), fit))
            self._hidden[player] -= len(event.cards)
            self._last_draws[player] = len(event.cards)

    def _act(self, event: Event, fit: Fit | None) -> None:
        player, raised = event.player, event.kind in RAISES
        self._moves[player] += 1
        if self._moves[player] <= _MOST_READ:
            to_call = min(max(self._bets.values(), default=0) - self._bets[player], self._stacks[player])
            turn = self.turn(player, to_call)
            if raised:
                turn = turn._replace(raise_size=max(self.size_of(turn, event.amount), 0.01))
            self.steps.append(Acted(turn, raised, self._raises_by[player], fit))
        self._entered.add(player)
        self._pay(player, event.amount - self._bets[player] if raised else event.amount)
        if raised:
            self._raises, self._leader = self._raises + 1, player
            self._raises_by[player] += 1

    def _pay(self, player: int, amount: int) -> None:
        self._stacks[player] -= amount
        self._bets[player] += amount
        self._paid[player] += amount
