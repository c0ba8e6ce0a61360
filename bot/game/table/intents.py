"""What a player asks for, and the move that it means as the hand stands."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.cards import Cards
from bot.engine.hand import Hand
from bot.engine.moves import BRING_IN, CHECK, FOLD, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.engine.sizing import Size, sized_move
from bot.words import N_

IntentKind = Literal["fold", "check", "call", "bring_in", "bet", "raise", "draw"]

LARGE_IN_BIG_BLINDS = 20


@dataclass(frozen=True)
class Intent:
    kind: IntentKind
    size: Size = "min"
    cards: Cards = field(default=(), repr=False)


class Unconfirmed(Refusal):
    """A move that is too large to make without asking."""

    def __init__(self, move: Move, cost: int, turn: int) -> None:
        super().__init__(N_("That is most of your stack, so it has to be confirmed."))
        self.move, self.cost, self.turn = move, cost, turn


def is_large(cost: int, stack: int, rules: Rules, big_blind: int) -> bool:
    """Whether a slip of the thumb would cost too much."""
    return rules.variant.betting != "limit" and 2 * cost > stack and cost > LARGE_IN_BIG_BLINDS * big_blind


def throw_is_next(record: Record, index: int) -> bool:
    """Whether the player has a card to throw before any more are dealt, and so may choose it ahead."""
    game, holding = record.game, record.holdings[index]
    if record.over or holding.folded or len(holding.down) < game.hand_size:
        return False
    return any(street.throw for street in game.streets[record.street : record.street + 2])


def cost_of(hand: Hand, move: Move) -> int:
    """Of a call or raise by the player on turn. It is 0 for a raise that the hand will refuse."""
    options = hand.options
    if options is None or hand.actor is None:
        return 0
    if move.kind == "raise" and options.raise_to and options.raise_to[0] <= move.to <= options.raise_to[1]:
        return move.to - hand.players[hand.actor].bet
    return options.to_call if move.kind == "call" else 0


def move_for(hand: Hand, intent: Intent) -> Move:
    options = hand.options
    if hand.throw_due and (intent.kind != "draw" or len(intent.cards) != hand.throw_due):
        raise Refusal("You must throw exactly one card now: press Throw, or name it with `/draw`.")
    if intent.kind == "draw":
        return Move("draw", cards=intent.cards)
    if options is None or hand.actor is None:
        raise Refusal("It is your draw: press Draw to throw cards, or Stand pat.")
    match intent.kind:
        case "fold" if not options.to_call:
            raise Refusal("You can check for free, so there is no need to fold.")
        case "fold":
            return FOLD
        case "check":
            return CHECK
        case "bring_in":
            return BRING_IN
        case "call":
            return options.stay_in
        case "bet" if options.verb == "raise" and options.to_call and intent.size != "all in":
            raise Refusal("There is a bet already. Use `/call`, or `/raise` with the total to raise to.")
    return sized_move(Record.of(hand), hand.actor, options, intent.size)
