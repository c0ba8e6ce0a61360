"""Hands laid out by name, so that a rule test reads like the hand it describes."""

from dataclasses import replace
from decimal import Decimal

from bot.engine.cards import BY_CODE, DECK, RANKS
from bot.engine.chips import chips
from bot.engine.dealer import Dealer
from bot.engine.moves import CALL, CHECK, FOLD, FORFEIT, Move
from bot.engine.rules import Extras, Format, HouseRules, Setup, Stakes


def amount(value):
    return int(Decimal(str(value)) * 100)


def cards(text):
    return tuple(BY_CODE[code] for code in text.split())


def stakes_of(text, ante=None):
    return Stakes(*map(amount, text.split("/")), None if ante is None else amount(ante))


def shuffler(rng):
    return lambda pile: rng.sample(pile, len(pile))


def stacked(hands, later=""):
    """A deck that deals these hands one card at a time, then `later`, where `x` is any card."""
    top = [card for turn in zip(*map(cards, hands), strict=True) for card in turn]
    top += [BY_CODE.get(code) for code in later.split()]
    spare = (card for card in DECK if card not in top)
    return [next(spare) if card is None else card for card in top] + list(spare)


class Felt:
    """Players are named in order from the button's left."""

    def __init__(
        self, stacks, game="holdem", betting=None, stakes="2/4", ante=None, deck=DECK, blinds=None, wild="", muck=False,
        begin=Setup.usual, **house,
    ):  # fmt: skip
        self.names = list(stacks)
        format = Format(game, betting, HouseRules(**house), tuple(map(RANKS.index, wild)), Extras(muck=muck))
        setup = begin(format.rules(stakes_of(stakes, ante)), tuple(map(amount, stacks.values())))
        if blinds:
            setup = replace(setup, blinds=tuple(map(amount, blinds)))
        self.dealer = Dealer(setup, deck, lambda pile: pile[::-1])
        self.hand = self.dealer.hand

    @property
    def actor(self):
        return None if self.hand.actor is None else self.names[self.hand.actor]

    @property
    def stacks(self):
        return [player.stack / 100 for player in self.hand.players]

    def play(self, name, move):
        self.dealer.play(self.names.index(name), move)

    def folds(self, name):
        self.play(name, FOLD)

    def checks(self, *names):
        for name in names:
            self.play(name, CHECK)

    def calls(self, *names):
        for name in names:
            self.play(name, CALL)

    def raises(self, name, to):
        self.play(name, Move("raise", amount(to)))

    def all_in(self, name):
        player = self.hand.players[self.names.index(name)]
        self.play(name, Move("raise", player.bet + player.stack))

    def choices(self, name):
        assert self.actor == name
        options = self.hand.options
        labels = ["Fold"] if options.may_fold else []
        verb = "Bring in" if options.bring_in else "Call"
        labels.append(f"{verb} {chips(options.to_call)}" if options.to_call else "Check")
        if options.raise_to:
            sizes = "-".join(dict.fromkeys(map(chips, options.raise_to)))
            labels.append(f"Bet {sizes}" if options.verb == "bet" else f"{options.verb.title()} to {sizes}")
        return labels

    def check_down(self, until_street=99):
        hand = self.hand
        while hand.phase != "over" and hand.street < until_street:
            if hand.actor is None:
                self.dealer.run_out()
            else:
                self.dealer.play(hand.actor, hand.options.stay_in if hand.options else hand.idle_move)
        return self


def on_the_flop(behind, stakes="20/40", **more):
    """Everybody has limped, and has this much left."""
    big_blind = Format("holdem", more.get("betting")).big_blind(stakes_of(stakes)) / 100
    stacks = {name: stack + big_blind for name, stack in behind.items()}
    return Felt(stacks, stakes=stakes, **more).check_down(until_street=1)


def random_move(hand, rng):
    if hand.options is None:
        held = hand.players[hand.actor].down
        return Move("draw", cards=tuple(rng.sample(held, hand.throw_due or rng.randint(0, len(held)))))
    options, roll = hand.options, rng.random()
    if options.may_fold and roll < 0.15:
        return FOLD
    if options.raise_to and roll > 0.7:
        least, most = options.raise_to
        return Move("raise", rng.choice([least, min(most, least + hand.rules.chip * rng.randint(0, 9)), most]))
    return options.stay_in


def play_out(dealer, rng, forfeits=0):
    hand = dealer.hand
    while hand.phase != "over":
        if forfeits and rng.random() < forfeits and hand.may_forfeit(index := rng.randrange(len(hand.players))):
            dealer.play(index, FORFEIT)
        elif hand.actor is None:
            dealer.run_out()
        else:
            dealer.play(hand.actor, random_move(hand, rng))
    return hand


def raising_war(raises, game="holdem", betting="no-limit"):
    """Two of three players trade the least raise, after the third is all in."""
    felt = Felt({"Ann": 10**8, "Bob": 10**8, "Cy": 4}, game, betting, cap=0)
    felt.calls("Cy")
    for _ in range(raises):
        felt.play(felt.actor, Move("raise", felt.hand.options.raise_to[0]))
    return felt
