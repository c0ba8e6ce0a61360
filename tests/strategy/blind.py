"""Scripts that never look at their cards, and a search for the one that wins most from a player."""

import random
import statistics
from collections import defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import numpy as np

from bot.engine.dealer import Dealer
from bot.engine.moves import Move
from bot.engine.record import Record
from bot.engine.sizing import pot_sized
from bot.strategy.sound.dealing import Stub, bits_of, repeated
from bot.strategy.sound.scores import first_share, scores
from tests.engine.felt import shuffler
from tests.strategy.arena import BIG_BLIND, Result

WAYS = ("give up", "stay", "raise")
SIZES = {"limit": (1,), "pot-limit": (0.35, 1), "no-limit": (0.35, 1, 2.5, 100)}  # In pots.
_HEATS = (24, 1), (10, 3), (4, 8)  # How many scripts run in each, and their share of the hands.
_SHOWDOWNS = 200


class Script(NamedTuple):
    """The first four have an entry for each street."""

    unraised: tuple[str, ...]  # What it does when nobody has bet or raised.
    raised: tuple[str, ...]  # And when somebody has. It raises once, and then calls.
    sizes: tuple[float, ...]
    throws: tuple[int, ...]
    most_rivals: int  # With more, it gives up.
    fears_pat: bool  # Whether it gives up once a rival has stood pat.

    def __call__(self, record, index, options, rng):
        street, rivals = record.street, [rival for rival in record.live if rival != index]
        if options is None:
            count = record.game.streets[street].throw or self.throws[street]
            return Move("draw", cards=record.cards(index)[:count])
        raisers = {player for each, player in record.digest.raises if each == street}
        way = (self.raised if raisers else self.unraised)[street]
        faces_pat = any(record.draws(rival)[-1:] == [0] for rival in rivals)
        if way == "give up" or len(rivals) > self.most_rivals or (self.fears_pat and faces_pat):
            return options.give_up
        if way == "stay" or index in raisers or not options.raise_to:
            return options.stay_in
        least, most = options.raise_to
        return Move("raise", min(max(pot_sized(record, index, options, Fraction(self.sizes[street])), least), most))


class Trial:
    """Every script meets the same deals, and so most of the player's moves are worked out only once."""

    def __init__(self, player, setup, seed):
        self._player, self._setup, self._seed = player, setup, seed
        self._moves, self._won = {}, defaultdict(list)

    def result(self, script, hands):
        won = self._won[script]
        won += [100 * self._play(script, number) / BIG_BLIND for number in range(len(won), hands)]
        return Result(statistics.fmean(won), statistics.stdev(won) / len(won) ** 0.5, len(won))

    def _play(self, script, number):
        seed, seat = f"{self._seed} {number}", number % len(self._setup.stacks)
        shuffle = shuffler(random.Random(seed))
        dealer = Dealer(self._setup, shuffle(list(self._setup.rules.game.deck)), shuffle)
        while (hand := dealer.hand).phase != "over" and not hand.players[seat].folded:
            if hand.actor == seat:
                dealer.play(seat, script(Record.of(hand), seat, hand.options, None))
            elif hand.actor is not None:
                dealer.play(hand.actor, self._answer(hand, seed))
            elif hand.game.board_size:
                break
            else:
                dealer.run_out()
        return _expected_net(hand, seat)

    def _answer(self, hand, seed):
        if (spot := tuple(hand.events)) not in self._moves:
            record, luck = Record.of(hand).seen_by(hand.actor), random.Random(f"{seed} {len(spot)}")
            self._moves[spot] = self._player(record, hand.actor, hand.options, luck)
        return self._moves[spot]


def _expected_net(hand, seat):
    """Nobody's play went by the script's hidden cards, so a showdown is averaged over all that they might have been."""
    own, game = hand.players[seat], hand.game
    net = own.stack - hand.setup.stacks[seat]
    if own.folded or len(hand.live) == 1:
        return net
    others = [card for event in hand.events if event.player != seat for card in event.cards]
    hidden, due = len(own.down), max(game.board_size - len(hand.board), 0)
    gone = bits_of([*others, *own.up]) & ~bits_of(own.down)
    dealt = Stub(game, gone).hands(hidden + due, _SHOWDOWNS)
    boards = np.hstack([repeated(hand.board, _SHOWDOWNS), dealt[:, hidden:]])
    ours = scores(game, np.hstack([dealt[:, :hidden], repeated(own.up, _SHOWDOWNS)]), boards)
    rivals = {each.index: scores(game, repeated(each.cards, _SHOWDOWNS), boards) for each in hand.live if each != own}
    net -= sum(award.amount for award in hand.awards if award.player == seat)
    for pot in (pot for pot in hand.pots if seat in pot.players):
        net += pot.amount * first_share([ours, *(rivals[each] for each in pot.players if each != seat)]).mean()
    return float(net)


def best_script(player, setup, hands, seed):
    """Plain scripts race over `hands` deals. The leaders go on to longer heats, against altered copies of them."""
    rng, trial = random.Random(seed), Trial(player, setup, seed)
    field = _plain_scripts(setup, rng)
    for size, length in _HEATS:
        leaders = field[: size if length == 1 else size // 2]
        copies = [_changed(rng.choice(leaders), setup, rng) for _ in range(size - len(leaders))]
        field = sorted(dict.fromkeys(leaders + copies), key=lambda each: -trial.result(each, hands * length).won)
    return field[0]


def _plain_scripts(setup, rng):
    """Those that bet on every street come first. The others begin late, or give up early."""
    game, seats = setup.rules.game, len(setup.stacks)
    streets, scripts = len(game.streets), []
    spans = [(first, last) for first in (0, 1) for last in range(first, streets)]
    throws = (0, 1) if game.has_draws else (0,)
    for (first, last), answer, size, thrown, rivals in product(
        spans, WAYS, SIZES[setup.rules.variant.betting], throws, {min(2, seats - 1), seats - 1}
    ):
        unraised = tuple("stay" if at < first else "raise" if at <= last else "give up" for at in range(streets))
        raised = tuple("stay" if at < first else answer if at <= last else "give up" for at in range(streets))
        scripts.append(Script(unraised, raised, (size,) * streets, (thrown,) * streets, rivals, False))
    rng.shuffle(scripts)
    steady = [script for script in scripts if set(script.unraised) == {"raise"}]
    return list(dict.fromkeys(steady[: _HEATS[0][0] * 2 // 3] + scripts))


def _changed(script, setup, rng):
    """In one or two places."""
    game, sizes = setup.rules.game, SIZES[setup.rules.variant.betting]
    by_street = {"unraised": WAYS, "raised": WAYS, "sizes": sizes, "throws": range(4 if game.has_draws else 1)}
    changes = [
        {name: (*was[:street], new, *was[street + 1 :])}
        for name, choices in by_street.items()
        for was in [getattr(script, name)]
        for street, new in product(range(name == "throws", len(was)), choices)
        if new != was[street]
    ]
    changes += [{"most_rivals": count} for count in range(1, len(setup.stacks)) if count != script.most_rivals]
    changes += [{"fears_pat": not script.fears_pat}] * (3 * game.has_draws)
    return script._replace(**rng.choice(changes) | rng.choice(changes))
