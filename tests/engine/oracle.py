"""PokerKit, set up to play the same hand as our engine."""

from fractions import Fraction

import pokerkit as pk

from bot.engine.cards import codes

AUTOMATIC = tuple(
    pk.Automation[name]
    for name in (
        "ANTE_POSTING",
        "BET_COLLECTION",
        "BLIND_OR_STRADDLE_POSTING",
        "RUNOUT_COUNT_SELECTION",
        "HOLE_CARDS_SHOWING_OR_MUCKING",
        "HAND_KILLING",
        "CHIPS_PUSHING",
        "CHIPS_PULLING",
    )
)
STRUCTURES = {
    "limit": pk.BettingStructure.FIXED_LIMIT,
    "pot-limit": pk.BettingStructure.POT_LIMIT,
    "no-limit": pk.BettingStructure.NO_LIMIT,
}
# Written out apart from our own table of games, so that a slip there shows.
# A street is the faces dealt (d down, u up), the board cards, or "x" for a draw; "!" marks the big bet.
GAMES = {
    "holdem": ("dd 3 1! 1!", [pk.StandardHighHand]),
    "draw": ("ddddd x!", [pk.StandardHighHand]),
    "omaha": ("dddd 3 1! 1!", [pk.OmahaHoldemHand]),
    "omaha8": ("dddd 3 1! 1!", [pk.OmahaHoldemHand, pk.OmahaEightOrBetterLowHand]),
    "stud": ("ddu u u! u! d!", [pk.StandardHighHand]),
    "stud8": ("ddu u u! u! d!", [pk.StandardHighHand, pk.EightOrBetterLowHand]),
    "razz": ("ddu u u! u! d!", [pk.RegularLowHand]),
    "stud5": ("du u u! u!", [pk.StandardHighHand]),
    "triple-draw": ("ddddd x x! x!", [pk.StandardLowHand]),
    "single-draw": ("ddddd x!", [pk.StandardLowHand]),
    "omaha5": ("ddddd 3 1! 1!", [pk.OmahaHoldemHand]),
    "short-deck": ("dd 3 1! 1!", [pk.ShortDeckHoldemHand]),
    "badugi": ("dddd x x! x!", [pk.BadugiHand]),
}


def pokerkit_state(setup, exact=True):
    """With `exact`, pots split into fractions and leave no odd chip."""
    rules = setup.rules
    plan, hand_types = GAMES[rules.variant.game]
    streets = []
    for number, street in enumerate(plan.split()):
        opening = pk.Opening.POSITION
        if "u" in plan and rules.variant.game == "razz":
            opening = pk.Opening.LOW_HAND if number else pk.Opening.HIGH_CARD
        elif "u" in plan:
            opening = pk.Opening.HIGH_HAND if number else pk.Opening.LOW_CARD
        faces = tuple(face == "u" for face in street if face in "du")
        board = int(street[0]) if street[0].isdigit() else 0
        size = rules.big_bet if "!" in street else rules.small_bet
        streets.append(pk.Street(number > 0, faces, board, "x" in street, opening, size, None))
    return pk.State(
        AUTOMATIC,
        pk.Deck.SHORT_DECK_HOLDEM if rules.variant.game == "short-deck" else pk.Deck.STANDARD,
        tuple(hand_types),
        tuple(streets),
        STRUCTURES[rules.variant.betting],
        True,
        rules.ante,
        (rules.small_blind, rules.big_blind),
        rules.bring_in,
        setup.stacks,
        len(setup.stacks),
        **({"divmod": lambda amount, ways: (Fraction(amount, ways), 0)} if exact else {}),
    )


def pokerkit_steps(events):
    """Our events as calls on a PokerKit state, which has everybody throw before it deals."""
    for event in sorted(events, key=lambda event: (event.street, event.kind != "draw")):
        if event.kind in ("down", "up"):
            yield "deal_hole", (codes(event.cards), event.player)
        elif event.kind == "board":
            yield "deal_board", (codes(event.cards),)
        elif event.kind == "draw":
            yield "stand_pat_or_discard", (codes(event.cards),)
        elif event.kind in ("bet", "raise", "complete"):
            yield "complete_bet_or_raise_to", (event.amount,)
        elif event.kind in ("check", "call"):
            yield "check_or_call", ()
        elif event.kind in ("fold", "bring_in"):
            yield "fold" if event.kind == "fold" else "post_bring_in", ()


def pokerkit_take(state, name, arguments):
    if state.can_burn_card("??"):
        state.burn_card("??")
    getattr(state, name)(*arguments)
