"""The computer of version 0.1.0, kept as an opponent to measure against. Its play must never change."""

from collections import Counter
from fractions import Fraction
from math import comb

from bot.engine.cards import DECK, RANKS, UNKNOWN, rank_of, suit_of
from bot.engine.moves import Move
from bot.engine.ranking import HIGH, HIGH_CARD, NO_HAND, STRAIGHT, category, high
from bot.engine.sizing import pot_sized

_BLUFFS = 0.06
_SIZES = (Fraction(1, 2), Fraction(2, 3), Fraction(1))
_EIGHT, _TEN = RANKS.index("8"), RANKS.index("T")
THINKING_BUDGET = 2_500
MOST_GUESSES = 120


def frozen(record, index, options, rng):
    """With no options, it is the player's draw."""
    if options is None:
        return Move("draw", cards=tuple(cards_to_throw(record.game, record.cards(index))))
    rivals_raises = Counter[int]()  # By street.
    for (street, player), count in record.digest.raises.items():
        if player != index:
            rivals_raises[street] += count
    this_round = rivals_raises[record.street]
    price = options.to_call / (record.pot + options.to_call)
    # Equity is against random hands. Each raise, and a large one more so, says that theirs are better.
    chance = equity(record, index, rng) ** (1 + price * (this_round + rivals_raises.total()) / 2)
    fair = 1 / len(record.live)
    ahead = chance > fair + (1 - fair) * min(0.15 + 0.15 * this_round, 0.8)
    bluffing = not options.to_call and len(record.live) <= 3 and rng.random() < _BLUFFS
    if options.raise_to and (ahead or bluffing):
        least, most = options.raise_to
        return Move("raise", min(max(pot_sized(record, index, options, rng.choice(_SIZES)), least), most))
    # Before the pot is raised, those yet to speak count against the equity, and will add to the pot if they stay.
    needed = price if this_round or record.street else min(price, fair * 1.05)
    return options.stay_in if chance >= needed else options.give_up


def cards_to_throw(game, hand):
    keep = _keep_for_high(sorted(hand)) if game.rankings[0] is HIGH else _keep_for_low(sorted(hand))
    return [card for card in hand if card not in keep]


def _keep_for_high(hand):
    if category(high(hand)) >= STRAIGHT:
        return hand
    ranks = [rank_of(card) for card in hand]
    if matched := [card for card in hand if ranks.count(rank_of(card)) > 1]:
        return matched
    suits = [suit_of(card) for card in hand]
    if suited := [card for card in hand if suits.count(suit_of(card)) == 4]:
        return suited
    for four in (hand[1:], hand[:4]):
        if rank_of(four[-1]) - rank_of(four[0]) == 3:
            return four
    return hand[-2:]


def _keep_for_low(hand):
    if rank_of(hand[-1]) < _TEN and category(high(hand, wheel=False)) == HIGH_CARD:
        return hand
    one_of_each_rank = {rank_of(card): card for card in hand if rank_of(card) <= _EIGHT}
    return list(one_of_each_rank.values())[:4]


def _samples(game, players, budget, most):
    ways = 1  # To make a hand, each of which is ranked.
    if used := game.hole_cards_used:
        ways = comb(game.hand_size, used) * comb(game.board_size, 5 - used)
    return max(12, min(most, budget // (players * ways * len(game.rankings))))


def shares(game, hands, board):
    """Each hand's part of one pot."""
    sides = []
    for ranking in game.rankings:
        scores = [game.score(ranking, hand, board) for hand in hands]
        if (best := max(scores)) != NO_HAND:
            sides.append([1 / scores.count(best) if score == best else 0.0 for score in scores])
    return [sum(parts) / len(sides) for parts in zip(*sides, strict=True)]


def equity(record, index, rng):
    """The part of the pot that a player can expect if every hidden card is random and nobody folds."""
    game = record.game
    unseen = list(set(DECK).difference(*(event.cards for event in record.card_events)))
    order = [index] + [rival for rival in record.live if rival != index]
    known = [[card for card in record.cards(each) if card != UNKNOWN] for each in order]
    draws = sum(street.draw for street in game.streets)
    # A rival's hidden hand is a fresh one that has had all its draws; ours has only those still to come.
    draws_left = [sum(street.draw for street in game.streets[record.street + 1 :])] + [draws] * (len(order) - 1)
    count = _samples(game, len(order) * (1 + 4 * draws), THINKING_BUDGET, MOST_GUESSES)
    total = 0.0
    for _ in range(count):
        rng.shuffle(unseen)
        stub = unseen * 3  # A crowded game of draw or stud needs more cards than there are.
        hands = [hand + _take(stub, game.hand_size - len(hand)) for hand in known]
        for hand, rounds in zip(hands, draws_left, strict=True):
            for _ in range(rounds):
                for card in cards_to_throw(game, hand):
                    hand[hand.index(card)] = stub.pop()
        total += shares(game, hands, [*record.board, *_take(stub, game.board_size - len(record.board))])[0]
    return total / count


def _take(stub, count):
    return [stub.pop() for _ in range(count)]
