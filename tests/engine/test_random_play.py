import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.games import GAMES
from bot.engine.moves import BRING_IN, CALL, CHECK, FORFEIT, RUN_TWICE, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Format, HouseRules, Setup, Stakes
from tests.engine.felt import random_move, shuffler

HOUSES = st.builds(HouseRules, st.sampled_from([0, 2, 4]), st.booleans(), st.sampled_from(["complete", "half-bet"]))
STACKS = st.lists(st.integers(1, 900) | st.integers(1, 60).map(lambda n: n * 100), min_size=2, max_size=10)


def illegal_moves(hand):
    actor = hand.actor
    yield (actor + 1) % len(hand.players), hand.options.stay_in if hand.options else Move("draw")
    held = hand.players[actor].down
    yield actor, Move("draw", cards=(next(card for card in DECK if card not in held),))
    yield actor, Move("draw", cards=(held[0], held[0]))
    yield actor, Move("raise", 0)
    yield (
        actor,
        Move("raise", hand.options.raise_to[1] + 1 if hand.options and hand.options.raise_to else 10**9),
    )
    for move in (CHECK, CALL, BRING_IN):
        if not hand.options or move != hand.options.stay_in:
            yield actor, move


@pytest.mark.parametrize("variant", Format("dealers-choice").variants, ids=str)
@given(house=HOUSES, stacks=STACKS, ante=st.sampled_from([None, 0, 100]), forfeits=st.booleans(), seed=st.integers())
@settings(max_examples=25)
def test_random_legal_play(variant, house, stacks, ante, forfeits, seed):
    rng = random.Random(seed)
    wild = tuple(rng.sample(range(13), rng.randint(0, 3))) if GAMES[variant.game].takes_wild else ()
    rules = Format(*variant, house, wild, Extras(muck=rng.random() < 0.5)).rules(Stakes(200, 400, ante))
    stacks = tuple(stacks[: rules.game.max_seats])
    setup = (Setup.bomb_pot if rules.game.board_size and rng.random() < 0.25 else Setup.usual)(rules, stacks)
    if setup.may_straddle is not None and rng.random() < 0.4:
        setup = setup.straddled()
    dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
    hand = dealer.hand
    for _ in range(500):
        held = [card for player in hand.live for card in player.cards] + hand.board
        held += [card for event in hand.events if event.kind == "second_board" for card in event.cards]
        assert len(held) == len(set(held)) and set(held) <= set(rules.game.deck)
        assert not any(set(player.thrown) & set(player.down) for player in hand.players)
        assert min(player.stack for player in hand.players) >= 0
        if hand.phase == "over":
            break
        before = Record.of(hand), hand.actor, hand.options
        assert sum(player.stack for player in hand.players) + before[0].pot == sum(stacks)
        able = [player.index for player in hand.live if player.stack and hand.actor is not None]
        assert able == [player.index for player in hand.players if hand.may_forfeit(player.index)]
        for index in set(range(len(stacks))).difference(able):
            with pytest.raises(Refusal):
                dealer.play(index, FORFEIT)
        if hand.actor is None:
            if dealer.may_run_twice and rng.random() < 0.4:
                dealer.play(hand.live[0].index, RUN_TWICE)
            dealer.run_out()
            continue
        assert len(hand.live) > 1 and hand.players[hand.actor] in hand.live
        for index, move in illegal_moves(hand):
            with pytest.raises(Refusal):
                dealer.play(index, move)
        assert (Record.of(hand), hand.actor, hand.options) == before
        if forfeits and able and rng.random() < 0.2:
            dealer.play(index := rng.choice(able), FORFEIT)
            assert hand.events[len(before[0].events)].player == index and hand.players[index].folded
        else:
            dealer.play(hand.actor, random_move(hand, rng))
    assert hand.phase == "over"
    assert sum(player.stack for player in hand.players) == sum(stacks)
    assert not any(hand.players[award.player].folded for award in hand.awards)
    public = Record.of(hand).seen_by(None)
    secret = {card for player in hand.players for card in player.thrown + ([] if player.shown else player.down)}
    secret -= {card for player in hand.players if player.shown for card in player.cards}  # Dealt again, and shown.
    assert not secret & {card for event in public.events for card in event.cards}
    assert sum(run.won(index) for run in public.runs for index in public.live) == public.pot
    if not forfeits:  # A forfeit can leave a side pot to somebody who never matched it.
        for player, start in zip(hand.players, stacks, strict=True):
            assert player.stack <= sum(min(start, other) for other in stacks)
