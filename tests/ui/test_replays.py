import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.engine.cards import UNKNOWN
from bot.engine.moves import Move
from bot.engine.record import Record
from bot.history.moments import MOST_MOVES
from bot.services.common.people import Person
from bot.services.records.replays import frames_of
from bot.ui.live.replays import animated
from bot.ui.pictures import canvas
from bot.ui.pictures.replay import frame_picture, heading, milliseconds
from bot.ui.pictures.scene import past_scene
from tests.engine.felt import Felt, stacked
from tests.history.test_export import VARIANTS, with_options


def frames(hand, viewer=None, names=None):
    names = names or [f"Player number {index} of ten" for index in range(len(hand.players))]
    people = tuple(Person(index, 1, index, name, None, True, "never", True) for index, name in enumerate(names))
    return frames_of(7, people, Record.of(hand), viewer)


def test_each_frame_says_what_has_just_happened():
    felt = Felt({"Ann": 50, "Bob": 50}, betting="no-limit", deck=stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    felt.all_in("Bob")
    felt.calls("Ann")
    found = frames(felt.check_down().hand, names=["Ann", "Bob"])
    assert list(map(heading, found)) == [
        "Hand #7 · no-limit 2/4",
        "Bob raises to 50 (all in)",
        "Ann calls 46 (all in)",
        "The hands are turned up",
        "Flop",
        "Turn",
        "River",
        "Ann wins 100",
    ]
    assert found[5].chances == pytest.approx({0: 42 / 44, 1: 2 / 44})


def test_no_frame_holds_a_card_before_it_was_shown_unless_it_is_the_viewers():
    rng, faces = random.Random(0), 0
    for variant in VARIANTS:
        hand, viewer = with_options(variant, rng), rng.choice([None, 0])
        for frame in frames(hand, viewer):
            so_far = hand.events[: len(frame.hand.record.events)]
            shown = {event.player for event in so_far if event.kind == "show"}
            for index, seat in enumerate(past_scene(frame.hand, frame.chances, None).seats):
                face_up = {
                    card for event in so_far if (event.kind, event.player) == ("up", index) for card in event.cards
                }
                if index == viewer or index in shown:
                    assert UNKNOWN not in seat.cards
                    faces += len(seat.cards)
                else:
                    assert set(seat.cards) <= face_up | {UNKNOWN}
            assert heading(frame) and set(frame.event.cards if frame.event else ()) <= {UNKNOWN}
    assert faces > 500


async def test_a_reader_of_the_gif_sees_every_frame_as_it_was_drawn():
    felt = Felt(dict.fromkeys("ABC", 50), "stud").check_down(until_street=2)
    felt.dealer.settle_as_it_stands({})
    found = frames(felt.hand, viewer=1)
    gif = Image.open(BytesIO(await animated(found)))
    assert (gif.n_frames, gif.info["loop"]) == (len(found), 0)
    for count, (frame, read) in enumerate(zip(found, ImageSequence.Iterator(gif), strict=True), start=1):
        drawn = frame_picture(frame, count / len(found))
        drawn.putpalette(canvas.palette())
        assert ImageChops.difference(drawn.convert("RGB"), read.convert("RGB")).getbbox() is None
        assert read.info["duration"] == milliseconds(frame)


@pytest.mark.parametrize(("game", "seats"), [("omaha8", 10), ("baseball", 6)])
async def test_the_busiest_hand_is_well_under_two_megabytes(game, seats):
    felt = Felt({str(seat): 10**6 + 1_111 * seat for seat in range(seats)}, game, "limit", "111/222", cap=0)
    hand = felt.hand
    while hand.phase != "over":
        raising = len([event for event in hand.events if event.street == hand.street]) < 40
        felt.dealer.play(hand.actor, Move("raise", hand.options.raise_to[0]) if raising else hand.options.stay_in)
    found = frames(hand, viewer=0)
    assert len(found) > MOST_MOVES and len(await animated(found)) < 1_000_000
