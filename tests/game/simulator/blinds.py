"""The order of big blinds, judged from the hands alone."""

from collections import defaultdict
from itertools import combinations, pairwise


def blind_faults(hands):
    """`hands` has the players of each hand, and its big blind, in the order of dealing."""
    played = defaultdict(list)
    for number, (players, _) in enumerate(hands):
        for player in players:
            played[player].append(number)
    before = {(player, now): last for player, numbers in played.items() for last, now in pairwise(numbers)}

    def just_paid(player, number):
        return (player, number) in before and hands[before[player, number]][1] == player

    for number, (players, payer) in enumerate(hands):
        if just_paid(payer, number) and not all(just_paid(player, number) for player in players):
            yield f"{payer} pays twice running in hand {number}"
    last_payer = {}  # Of each two players, while they have played the same hands.
    for number, (players, payer) in enumerate(hands):
        for pair in combinations(sorted(players), 2):
            earlier = {before.get((player, number)) for player in pair}
            if len(earlier) > 1:
                last_payer.pop(pair, None)
            if payer in pair:
                if last_payer.get(pair) == payer:
                    yield f"one of {pair} skips it, since {payer} pays again in hand {number}"
                last_payer[pair] = payer
