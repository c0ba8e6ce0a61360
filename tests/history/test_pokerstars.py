import random
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from pokerkit.notation import PokerStarsParser

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import RUN_TWICE
from bot.engine.origin import Origin
from bot.engine.payouts import Place
from bot.engine.record import Record
from bot.engine.rules import Extras, Format, Setup, Stakes
from bot.history.pokerstars import Heading, export, obstacle, screen_name
from tests.engine.felt import Felt, play_out, shuffler, stacked
from tests.flows.spelling import cards_spelt_in
from tests.history.test_export import VARIANTS, awkward_setup, with_options

HEADING = Heading(7, datetime(2027, 1, 8, 20, 5, 9, tzinfo=UTC), Origin(table=3, seats=6))
FORGERS = ["Ann: folds", "x\nSeat 9: Zed (5 in chips)", "Dealt to Bob [", "*** FLOP ***", "a collected 9", "Zoë 🎲"]


class ReadsAntes(PokerStarsParser):
    """PokerKit's reader for this site skips antes, and takes this pattern for them as it does for other sites."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante (?P<ante>[0-9.]+)")


def written(record, hero=0, names=None, heading=HEADING):
    names = names or [f"P{index}" for index in range(len(record.holdings))]
    return export(record.seen_by(hero), names, hero, heading)


@pytest.mark.filterwarnings("ignore:A card being dealt", "ignore:The field")
@pytest.mark.parametrize(("ante", "reader"), [(None, PokerStarsParser), (200, ReadsAntes)])
def test_pokerkit_reads_the_same_stacks_from_no_limit_hands_whatever_the_names(ante, reader):
    rng, met = random.Random(1), Counter()
    for _ in range(25):
        rules = Format("holdem", "no-limit", extras=Extras(muck=rng.random() < 0.5)).rules(Stakes(500, 1000, ante))
        stacks = tuple(rng.choice([4000, 9000, 25_000, 10**5]) for _ in range(rng.choice([2, 3, 6])))
        record = Record.of(play_out(Dealer(Setup.usual(rules, stacks), rng.sample(DECK, 52), shuffler(rng)), rng))
        names = [screen_name(name) for name in rng.sample(FORGERS, len(stacks))]
        (history,) = reader()(written(record, rng.randrange(len(stacks)), names), error_status=True)
        *_, state = history
        assert (history.players, history.hand, history.table) == (names, 7, "Homegame 3")
        odd_chips = len(record.awards) - len(record.pots)  # PokerKit gives them all to one winner of a split pot.
        assert state.stacks == pytest.approx([each.stack / 100 for each in record.holdings], abs=odd_chips)
        met.update({event.kind for event in record.events})
        met.update(side_pot=len(record.pots) > 1, two_handed=len(stacks) == 2, no_showdown=not record.showdown)
    assert all(met[case] for case in ("side_pot", "two_handed", "uncalled", "no_showdown"))


@pytest.mark.parametrize(
    ("place", "prize", "line"),
    [
        (1, 150_050, "P1 wins the tournament and receives 1500.50 - congratulations!"),
        (1, 0, "P1 wins the tournament - congratulations!"),
        (2, 500, "P1 finished the tournament in 2nd place and received 5."),
        (12, 0, "P1 finished the tournament in 12th place"),
        (23, 0, "P1 finished the tournament in 23rd place"),
    ],
)
def test_a_place_comes_just_before_the_summary(place, prize, line):
    record = Record.of(Felt({"Ann": 50, "Bob": 50}).check_down().hand)
    assert f"\n{line}\n*** SUMMARY" in written(record, heading=replace(HEADING, places=[Place(1, place, prize)]))


def nets_in(text):
    """As a tracker adds them up."""
    nets, bets = Counter(), Counter()
    for line in text.split("*** SUMMARY")[0].splitlines():
        if re.match(r"\*\*\* (?!HOLE|3rd|DEALING)|\S+ (discards|stands)", line):
            bets.clear()
        amounts = [int(Decimal(each) * 100) for each in re.findall(r"(?<=[ (])[\d.]+(?=[ )]|$)", line)]
        player = (re.findall(r"\bP(\d)", line) or [None])[0]
        if "raises" in line:
            assert amounts[1] - amounts[0] == max(bets.values())
            amounts = [amounts[1] - bets[player]]
        if re.search("collected|Uncalled", line):
            nets[player] += amounts[0]
        elif re.search("posts|calls|bets|raises|brings", line):
            nets[player] -= amounts[0]
            if "ante" not in line and not ("small blind" in line and bets):
                bets[player] += amounts[0]
    return nets


def test_every_hand_that_the_text_holds_adds_up_and_names_only_the_cards_that_were_seen():
    rng, games = random.Random(2), set()
    for variant in VARIANTS * 4:
        awkward = play_out(Dealer(awkward_setup(variant, rng), rng.sample(DECK, 52), shuffler(rng)), rng)
        for record in map(Record.of, (awkward, with_options(variant, rng))):
            if obstacle(record):
                continue
            games.add(record.game.key)
            text, players = written(record, hero=1), range(len(record.holdings))
            assert [nets_in(text)[str(index)] for index in players] == [record.net(index) for index in players], text
            seen = {card for e in record.events if e.player == 1 or e.kind not in ("down", "draw") for card in e.cards}
            seen.update(card for each in record.holdings if each.shown for card in each.down)
            assert set(cards_spelt_in(text, prose=False)) == seen, text
    assert len(games) == 11


def test_a_tournament_hand_with_a_side_pot_and_two_boards_is_written_as_pokerstars_would():
    deck = stacked(["Ac Ad", "Kc Kd", "7h 2s"], "x 2c 7d 9h x Js x 4c x Ks")
    felt = Felt({"Ann": 20, "Bob": 50, "Cy": 80}, betting="no-limit", deck=deck).check_down(until_street=2)
    felt.all_in("Ann")
    felt.all_in("Bob")
    felt.calls("Cy")
    felt.play("Ann", RUN_TWICE)
    heading = replace(HEADING, origin=Origin(2, 9, 41, "Friday", 14, 50_000), in_tournament=True)
    lines = written(Record.of(felt.check_down().hand), 1, felt.names, heading).splitlines()
    assert lines[:2] == [
        "PokerStars Hand #7: Tournament #41, 500+0 Hold'em No Limit - Level XIV (2/4)"
        " - 2027/01/08 20:05:09 UTC [2027/01/08 15:05:09 ET]",
        "Table '41 2' 9-max Seat #3 is the button",
    ]
    assert [line for line in lines if re.search("RIVER|SHOW|collected|Total|raises", line)] == [
        "Bob: raises 30 to 46 and is all-in",
        "*** FIRST RIVER *** [2c 7d 9h Js] [4c]",
        "*** SECOND RIVER *** [2c 7d 9h Js] [Ks]",
        "*** FIRST SHOW DOWN ***",
        "Cy collected 30 from side pot",
        "Cy collected 30 from main pot",
        "*** SECOND SHOW DOWN ***",
        "Bob collected 30 from side pot",
        "Bob collected 30 from main pot",
        "Total pot 120 Main pot 60. Side pot 60. | Rake 0",
    ]


@pytest.mark.parametrize(
    ("name", "word"), [("Ann Lee", "Ann_Lee"), ("Bit (bot)", "Bit_bot"), ("🎲\ufe0f", "Player"), ("अनु\u2028:", "अनु")]
)
def test_a_name_becomes_one_word(name, word):
    assert screen_name(name) == word
