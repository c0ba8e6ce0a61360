"""What a player may do, what they do, and what is seen to happen."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from bot.engine.cards import Cards
from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.words import number

Verb = Literal["bet", "raise", "complete"]
RAISES: frozenset[Verb] = frozenset(get_args(Verb))
MoveKind = Literal["fold", "check", "call", "bring_in", "raise", "draw", "forfeit", "run_twice"]
EventKind = Literal[
    Verb, MoveKind, "ante", "blind", "dead_blind", "straddle", "down", "up", "board", "second_board", "throw",
    "uncalled", "show", "muck", "halt",
]  # fmt: skip
Lapse = Literal["timeout", "away", "gone"]  # Why a move was made for a player, who did not choose it. Stored.


class Move(NamedTuple):
    """A bet or a completion is a "raise" too, and a throw that gets no card back is a "draw"."""

    kind: MoveKind
    to: int = 0
    cards: Cards = ()
    lapse: Lapse | None = None

    def __repr__(self) -> str:
        return f"Move({self.kind}, {self.to})"  # Thrown cards are hidden cards.


FOLD, CHECK, CALL, BRING_IN, STAND_PAT = (
    Move("fold"),
    Move("check"),
    Move("call"),
    Move("bring_in"),
    Move("draw"),
)
FORFEIT = Move("forfeit")  # A fold that need not wait for the turn, for a player who is taken out of the game.
RUN_TWICE = Move("run_twice")  # Made by one of the players who are all in, once all have agreed.


@dataclass(frozen=True)
class NoRaise:
    """Why not. It is in no language until somebody tries."""

    sentence: str
    amount: int = 0
    actions: int = 0

    def refusal(self) -> Refusal:
        return Refusal(self.sentence, amount=chips(self.amount), actions=number(self.actions))


class Options(NamedTuple):
    """The choice before the player who is to bet."""

    to_call: int
    raise_to: tuple[int, int] | None  # The least and the most.
    verb: Verb
    may_fold: bool  # False where a check is free, or the bring-in is forced.
    bring_in: bool = False
    why_no_raise: NoRaise | None = None

    @property
    def stay_in(self) -> Move:
        """The cheapest way to keep one's cards."""
        if self.bring_in:
            return BRING_IN
        return CALL if self.to_call else CHECK

    @property
    def give_up(self) -> Move:
        """What a player does by doing nothing."""
        return FOLD if self.to_call and not self.bring_in else self.stay_in


class Event(NamedTuple):
    """`amount` is the total of a bet, raise or completion, and otherwise the chips that moved."""

    kind: EventKind
    street: int
    player: int  # -1 for the board, or for everybody.
    amount: int = 0
    cards: Cards = ()
    all_in: bool = False
    lapse: Lapse | None = None

    def __repr__(self) -> str:
        return f"Event({self.kind}, player {self.player}, {self.amount})"
