import random
import tomllib
from dataclasses import replace
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pokerkit
import pytest

from bot.engine.cards import DECK, UNKNOWN, codes
from bot.engine.dealer import Dealer
from bot.engine.games import GAMES
from bot.engine.moves import FOLD, RUN_TWICE, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Format, HouseRules, Setup, Stakes
from bot.history.export import export
from bot.history.phh import History
from bot.history.replay import replay
from tests.engine.felt import Felt, play_out, random_move, shuffler

VARIANTS = Format("dealers-choice").variants
STANDARD = [
    ("holdem", "limit"),
    ("holdem", "no-limit"),
    ("omaha", "pot-limit"),
    ("omaha8", "limit"),
    ("stud", "limit"),
    ("stud8", "limit"),
    ("razz", "limit"),
    ("single-draw", "no-limit"),
    ("triple-draw", "limit"),
    ("badugi", "limit"),
    ("short-deck", "no-limit"),
]


def exported(hand, viewer=None):
    names = [f'"Player"\n{index}' for index in range(len(hand.players))]
    return export(Record.of(hand).seen_by(viewer), names, 1, date(2026, 1, 1))


def replayed(text):
    return replay(History.read(tomllib.loads(text, parse_float=Decimal)))


def awkward_setup(variant, rng):
    house = HouseRules(rng.choice([0, 4]), rng.random() < 0.5, rng.choice(["complete", "half-bet"]))
    rules = Format(*variant, house).rules(Stakes(100, 200, rng.choice([None, 25])))
    count = rng.randint(2, rules.game.max_seats)
    stacks = tuple(rng.choice([10, 75, 130, 450, 3000, 9000]) for _ in range(count))
    setup = Setup.usual(rules, stacks)
    if count > 2 and rng.random() < 0.3:
        dead_small_and_a_returner = (rules.big_blind, *[0] * (count - 2), rules.big_blind)
        return Setup(rules, stacks, setup.antes, dead_small_and_a_returner, big_blind=0)
    if not rules.game.is_stud and rng.random() < 0.3:
        return replace(setup, dead_blinds=(*[0] * (count - 1), rules.small_blind))
    return setup


@pytest.mark.parametrize("forfeits", [0, 0.2])
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_hand_replays_to_the_same_stacks_whoever_asked_for_it(variant, forfeits):
    rng = random.Random(str(variant))
    for _ in range(20):
        hand = play_out(Dealer(awkward_setup(variant, rng), rng.sample(DECK, 52), shuffler(rng)), rng, forfeits)
        again = replayed(exported(hand, rng.choice([None, 0, 1])))
        assert again.phase == "over"
        assert [player.stack for player in again.players] == [player.stack for player in hand.players]


def with_options(variant, rng):
    game = GAMES[variant.game]
    wild = tuple(rng.sample(range(13), rng.randint(0, 3))) if game.takes_wild else ()
    rules = Format(*variant, wild=wild, extras=Extras(muck=rng.random() < 0.6)).rules(Stakes(100, 200))
    depths = rng.choice([[10, 250, 450, 900], [450, 900, 3000], [90_000]])
    stacks = tuple(rng.choice(depths) for _ in range(rng.randint(2, game.max_seats)))
    setup = (Setup.bomb_pot if game.board_size and rng.random() < 0.3 else Setup.usual)(rules, stacks)
    if len(stacks) > 2 and not setup.bomb and rng.random() < 0.3:
        setup = replace(setup, blinds=(rules.big_blind, *[0] * (len(stacks) - 1)), big_blind=0)
    if setup.may_straddle is not None and rng.random() < 0.5:
        setup = setup.straddled()
    dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
    hand = dealer.hand
    while hand.phase != "over":
        if hand.actor is not None:
            dealer.play(hand.actor, random_move(hand, rng))
        elif dealer.may_run_twice and rng.random() < 0.6:
            dealer.play(hand.live[0].index, RUN_TWICE)
        else:
            dealer.run_out()
    return hand


def facts(record):
    setup, moves = record.setup, [event._replace(cards=()) for event in record.events if event.kind != "show"]
    options = record.game.wild, setup.bomb, setup.straddler
    return options, record.boards, record.awards, [holding.stack for holding in record.holdings], sorted(moves)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_option_replays_as_it_was_played_and_hides_what_was_hidden(variant):
    rng = random.Random(str(variant))
    for _ in range(15):
        hand = with_options(variant, rng)
        record, viewer = Record.of(hand), rng.choice([None, 0, 1])
        if not record.holdings[1].shown and rng.random() < 0.5:
            record = record.showing(1)
        names = [str(index) for index in range(len(hand.players))]
        for copy in (record, record.seen_by(viewer)):
            again = Record.of(replayed(export(copy, names, 1, date(2026, 1, 1))))
            assert again.over and facts(again) == facts(record)
        for index, holding in enumerate(record.holdings):
            dealt = {card for e in again.card_events if (e.kind, e.player) == ("down", index) for card in e.cards}
            assert index == viewer or dealt - {UNKNOWN} == set(holding.down if holding.shown else ())


def test_a_shared_last_card_in_stud_replays():
    hand = Felt(dict.fromkeys("ABCDEFGH", 99), "stud").check_down().hand
    assert replayed(exported(hand)).awards == hand.awards


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("variant", STANDARD, ids="-".join)
def test_pokerkit_plays_our_exports(variant):
    rng = random.Random(str(variant))
    rules = Format(*variant, HouseRules(cap_lifts=False)).rules(Stakes(1000, 2000))
    for _ in range(15):
        stacks = (rng.choice([4000, 10**6]) + rules.ante,) * rng.randint(2, 4)
        hand = play_out(Dealer(Setup.usual(rules, stacks), rng.sample(DECK, 52), shuffler(rng)), rng)
        *_, state = pokerkit.HandHistory.loads(exported(hand, viewer=0))
        assert not state.status
        assert state.stacks == pytest.approx([player.stack / 100 for player in hand.players], abs=2)


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize(("game", "betting"), [("holdem", "no-limit"), ("omaha", "pot-limit")])
def test_pokerkit_plays_our_straddles_and_mucks(game, betting):
    rng = random.Random(game)
    rules = Format(game, betting, extras=Extras(muck=True)).rules(Stakes(1000, 2000))
    for _ in range(15):
        setup = Setup.usual(rules, (10**6,) * rng.randint(3, 5)).straddled()
        hand = play_out(Dealer(setup, rng.sample(DECK, 52), shuffler(rng)), rng)
        *_, state = pokerkit.HandHistory.loads(exported(hand, viewer=0))
        assert not state.status
        assert state.stacks == pytest.approx([player.stack / 100 for player in hand.players], abs=2)


def with_a_dead_blind(rng, ante=None):
    rules = Format("holdem", "no-limit").rules(Stakes(1000, 2000, ante))
    setup = replace(Setup.usual(rules, (10**5,) * 4), dead_blinds=(0, 0, 0, 1000))
    return play_out(Dealer(setup, rng.sample(DECK, 52), shuffler(rng)), rng)


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("ante", [None, 200])
def test_a_dead_blind_is_an_ante_to_pokerkit_and_a_dead_blind_to_us(ante):
    rng = random.Random(0)
    for _ in range(15):
        hand = with_a_dead_blind(rng, ante)
        text = exported(hand, viewer=0)
        *_, state = pokerkit.HandHistory.loads(text)
        assert state.stacks == pytest.approx([player.stack / 100 for player in hand.players], abs=2)
        assert replace(replayed(text).setup, rules=hand.rules) == hand.setup


@pytest.mark.parametrize(("dead_blinds", "why"), [([0, 10], "2 entries for 4"), ([10, 0, 0, 0], "does not include")])
def test_dead_blinds_that_do_not_fit_the_antes_are_refused(dead_blinds, why):
    fields = tomllib.loads(exported(with_a_dead_blind(random.Random(0))))
    with pytest.raises(Refusal, match=why):
        replay(History.read(fields | {"_dead_blinds": dead_blinds}))


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_a_blind_posted_out_of_turn_is_never_negative_and_still_plays_the_same(betting):
    rng, lost = random.Random(0), set()
    rules = Format("holdem", betting, HouseRules(cap_lifts=False)).rules(Stakes(1000, 2000))
    small, big = rules.small_blind, rules.big_blind
    setup = replace(Setup.usual(rules, (10**5,) * 5), blinds=(small, big, 0, big, 0))
    for number in range(20):
        dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
        if number % 2:
            dealer.play(2, Move("raise", 2 * big))
            dealer.play(3, FOLD)
        hand = play_out(dealer, rng)
        text = exported(hand, viewer=0)
        fields = tomllib.loads(text)
        assert fields["blinds_or_straddles"] == [small / 100, big / 100, 0, 0, 0]
        lost.add("_lost_posts" in fields)
        *_, state = pokerkit.HandHistory.loads(text)
        assert state.stacks == pytest.approx([player.stack / 100 for player in hand.players], abs=2)
        assert replace(replayed(text).setup, rules=hand.rules) == hand.setup

        as_in_0_2 = {name: value for name, value in fields.items() if not name.endswith("_posts")}
        as_in_0_2 |= {"antes": [0] * 5, "blinds_or_straddles": [small // 100, big // 100, 0, -big // 100, 0]}
        assert [each.stack for each in replay(History.read(as_in_0_2)).players] == [each.stack for each in hand.players]
    assert lost == {True, False}


def test_the_end_of_a_hand_is_not_given_as_its_start():
    record = Record.of(Felt({"Ann": 50, "Bob": 50}).check_down().hand)
    fields = tomllib.loads(export(record, ["Ann", "Bob"], 1, datetime(2026, 1, 1, 20, 5, tzinfo=UTC)))
    assert (fields.get("time"), fields["_end_time"], fields["time_zone"]) == (None, time(20, 5), "UTC")


def test_an_export_holds_only_shown_cards_and_the_askers_own():
    felt = Felt({"Ann": 50, "Bob": 50, "Cy": 50})
    felt.folds("Cy")
    felt.folds("Ann")
    actions = tomllib.loads(exported(felt.hand, viewer=0))["actions"]
    assert actions == [
        f"d dh p1 {codes(felt.hand.players[0].down)}",
        "d dh p2 ????",
        "d dh p3 ????",
        "p3 f",
        "p1 f",
    ]
