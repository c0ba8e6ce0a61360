"""What a player asks for, and the move that it means as the hand stands."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.cards import Cards
from bot.engine.hand import Hand
from bot.engine.moves import BRING_IN, CHECK, FOLD, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.sizing import Size, sized_move

IntentKind = Literal["fold", "check", "call", "bring_in", "bet", "raise", "draw"]


@dataclass(frozen=True)
class Intent:
    kind: IntentKind
    size: Size = "min"
    cards: Cards = field(default=(), repr=False)


def move_for(hand: Hand, intent: Intent) -> Move:
    options = hand.options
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
