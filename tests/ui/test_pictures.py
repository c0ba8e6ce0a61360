import zlib
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from bot.engine.cards import BY_CODE, DECK, UNKNOWN, codes, show
from bot.engine.games import GAMES
from bot.engine.record import Holding
from bot.ui.live.table_messages import table_picture
from bot.ui.pictures import canvas, table
from bot.ui.pictures.alt_text import ALT_TEXT_LENGTH
from bot.ui.pictures.cards import card_sprite
from bot.ui.pictures.layout import HEIGHT, WIDTH, layout_for
from bot.ui.pictures.names import readable
from bot.ui.pictures.scene import Board, Scene, Seat, Tag, scene_of
from bot.ui.pictures.table import scene_picture
from bot.ui.render.text import length
from tests.ui.views import views_of

PHONE = 350 / WIDTH


@pytest.mark.parametrize("game", GAMES)
async def test_a_full_table_is_a_small_palette_picture_of_one_height(tmp_path, game):
    pictures = [table_picture(view).data for view in await views_of(tmp_path, game, hands=2)]
    assert max(map(len, pictures)) <= 70_000 and len(set(pictures)) > 5
    images = [Image.open(BytesIO(picture)) for picture in pictures]
    assert {(image.mode, image.size) for image in images} == {("P", (WIDTH, HEIGHT))}
    assert HEIGHT * PHONE <= 380 and len(canvas._palette) <= 255  # A replay keeps one for transparency.


def showdown(seats, hand_size, boards, board_size):
    tags = (Tag("Wins 12,345.50", "win"), Tag("three of a kind", "note"))
    seat = Seat("Bartholomew the Great", "99,999.50", tags, DECK[:hand_size], button=True, dealt_in=True)
    board = Board(DECK[-board_size:], winners=("Bartholomew the Great",) * 2)
    return Scene((seat,) * seats, "Game", "Showdown", "Pot 9", "main 5", (board,) * boards, board_size, hand_size)


def laid_out(monkeypatch, scene):
    """The left, top, right and bottom of each face-up card, and of everything else."""
    faces, cards, others, put = [], [], [], canvas.Canvas.put

    def noted_sprite(card, *more):
        faces.extend([card_sprite(card, *more)] if card != UNKNOWN else [])
        return card_sprite(card, *more)

    def noted_put(onto, sprite, left, top):
        if onto._ground is not table._felt():
            return put(onto, sprite, left, top)
        is_card = any(sprite is face for face in faces)
        return (cards if is_card else others).append((left, top, left + sprite.width, top + sprite.height))

    table._felt()
    with monkeypatch.context() as patch:
        patch.setattr(table, "card_sprite", noted_sprite)
        patch.setattr(canvas.Canvas, "put", noted_put)
        patch.setattr(table, "_seat", table._seat.__wrapped__)
        patch.setattr(table, "_middle", table._middle.__wrapped__)
        scene_picture(scene)
    return cards, others


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


SHAPES = {(game.max_seats, game.hand_size, int(game.board_size > 0), game.board_size) for game in GAMES.values()}


@pytest.mark.parametrize(
    ("most_seats", "hand_size", "boards", "board_size", "least"),
    [
        *((*shape, (22, 34)) for shape in sorted(SHAPES)),
        (8, 7, 1, 1, (22, 33)),  # Stud, when the deck runs short.
        (9, 5, 1, 5, (20, 34)),
        (10, 4, 2, 5, (21, 29)),
        (10, 5, 2, 5, (20, 29)),
        (8, 11, 0, 0, (13, 34)),
    ],
)
def test_every_card_of_a_showdown_is_whole_and_large_on_a_phone(
    monkeypatch, most_seats, hand_size, boards, board_size, least
):
    for seats in range(2, most_seats + 1):
        cards, others = laid_out(monkeypatch, showdown(seats, hand_size, boards, board_size))
        assert len(cards) == seats * hand_size + boards * board_size
        assert min(right - left for left, _, right, _ in cards) * PHONE >= least[0]
        assert min(bottom - top for _, top, _, bottom in cards) * PHONE >= least[1]
        assert not any(overlap(*pair) for pair in combinations(cards, 2))
        assert not any(overlap(card, other) for card in cards for other in others)
        for left, top, right, bottom in cards + others:
            assert 0 <= left < right <= WIDTH and 0 <= top < bottom <= HEIGHT


@pytest.mark.parametrize("seats", range(3, 11))
def test_seats_go_clockwise(seats):
    points = [(place.centre - WIDTH // 2, place.top - 300) for place in layout_for(seats, 2, 1).places]
    assert all(
        x * next_y > y * next_x for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True)
    )


def test_newcomers_wait_for_room_and_an_empty_table_is_drawn():
    full = showdown(8, 7, 0, 0)
    crowded = full._replace(seats=(Seat("New", "5"), *full.seats, Seat("Newer", "5")))
    assert scene_picture(crowded) == scene_picture(full)
    assert len({scene_picture(Scene((Seat("Ann", "5"),) * seats, "Game", "Closed")) for seats in range(11)}) == 11


@pytest.mark.parametrize(
    ("game", "held", "laid"),
    [
        ("draw", "4cAs9d4h9s", "9s9d4h4cAs"),
        ("draw", "3cAs5d2h4s", "5d4s3c2hAs"),
        ("draw", "TcAsQdKhJs", "AsKhQdJsTc"),
        ("single-draw", "3cAs5d2h4s", "As5d4s3c2h"),
    ],
)
async def test_a_draw_hand_is_sorted_at_a_showdown(tmp_path, game, held, laid):
    view = next(view for view in await views_of(tmp_path, game, hands=2) if view.hand)
    cards = tuple(BY_CODE[held[place : place + 2]] for place in range(0, 10, 2))
    shown = Holding(5, down=cards, shown=True, values=GAMES[game].values(cards, ()))
    record = replace(view.hand.record, holdings=(shown,) * len(view.seats))
    assert codes(scene_of(replace(view, hand=replace(view.hand, record=record)), {}).seats[0].cards) == laid


@pytest.mark.parametrize("game", ["omaha8", "stud", "triple-draw"])
async def test_the_alt_text_tells_every_seat(tmp_path, game):
    for view in await views_of(tmp_path, game, hands=4):
        away = replace(view.seats[-1], sitting_out=True)
        view = replace(view, seats=(*view.seats[:-1], away))
        told = table_picture(view).description.split(". ")[-len(view.seats) :]
        assert "Sitting out" in told[-1] or view.is_broke(away)
        for seat, line in zip(view.seats, told, strict=True):
            assert line.startswith(seat.person.name) and ("button" in line) == seat.button
            assert ("To act" in line or "To draw" in line) == (view.actor == seat.person)
            if view.hand and seat.index is not None:
                record, holding = view.hand.record, view.hand.record.holdings[seat.index]
                assert ("Folded" in line) == holding.folded and ("Wins" in line) == bool(record.won(seat.index))
                if not holding.folded:
                    assert show(holding.up) in line and (not holding.bet or f" {holding.bet // 100:,}" in line)
                    assert holding.shown or ("Drew" in line or "pat" in line) == bool(record.draws(seat.index))


async def test_long_names_push_no_seat_out_of_the_alt_text(tmp_path):
    for view in await views_of(tmp_path, "omaha8", hands=3):
        seats = tuple(replace(seat, person=seat.person._replace(name="🦊" * 32)) for seat in view.seats)
        told = table_picture(replace(view, seats=seats)).description
        assert length(told) <= ALT_TEXT_LENGTH and told.count("🦊 ") == len(seats)


def test_a_wild_card_is_told_from_a_natural_one_without_colour():
    def brightness_of_foot(wild):
        table = scene_picture(showdown(2, 1, 0, 0)._replace(wild=wild))
        place, layout = layout_for(2, 1, 0).places[0], layout_for(2, 1, 0)
        return Image.open(BytesIO(table)).convert("L").getpixel((place.centre - 20, place.top + layout.card_height - 8))

    assert brightness_of_foot((0,)) < 100 < 200 < brightness_of_foot((1,))


def scanlines(png):
    """By Python's own zlib, which checks the checksum that Pillow may never read."""
    Image.open(BytesIO(png)).verify()
    return zlib.decompress(png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8])


@pytest.mark.parametrize("top", range(0, 17, 2))
def test_a_png_holds_every_pixel_of_its_canvas_whether_its_sprites_overlap_touch_or_lie_apart(top):
    drawn = canvas.Canvas(canvas.plain(37, 20, canvas.FELT))
    drawn.put(canvas.box(37, 6, 2, canvas.GOLD, canvas.FELT), 0, 6)
    drawn.put(canvas.box(9, 4, 1, canvas.WHITE, canvas.EDGE), 3, top)
    image = Image.open(BytesIO(drawn.png()))
    assert image.tobytes() == drawn.image().tobytes() and len(scanlines(drawn.png())) == 38 * 20
    assert image.convert("RGB").getpixel((36, 9)) == canvas.GOLD


@pytest.mark.parametrize("game", ["holdem", "stud"])
async def test_a_picture_made_of_earlier_strips_is_the_one_drawn_afresh(tmp_path, monkeypatch, game):
    png, canvases = canvas.Canvas.png, []
    monkeypatch.setattr(canvas.Canvas, "png", lambda drawn: canvases.append(drawn) or png(drawn))
    canvas._strip.cache_clear()
    for view in await views_of(tmp_path, game, hands=2):
        picture = scene_picture(scene_of(view, {}))
        assert Image.open(BytesIO(picture)).tobytes() == canvases[-1].image().tobytes()
        assert len(scanlines(picture)) == (WIDTH + 1) * HEIGHT
    assert canvas._strip.cache_info().hits > canvas._strip.cache_info().misses


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Дмитрий", "Zoë Дмитрий"),
        ("田中", "TianZhong"),
        ("🎉 Ann 🦊", "Ann"),
        ("🦊", "fox"),
        ("𝓐𝓷𝓷", "Ann"),
        ("\u200b", "Player"),
    ],
)
def test_a_name_is_never_boxes(name, drawn):
    assert readable(name) == drawn


async def test_a_waiting_tables_title_leaves_out_the_wild_ranks_that_would_not_fit(tmp_path):
    view = next(iter(await views_of(tmp_path, "holdem", hands=1)))
    waiting = replace(view, hand=None, actor=None, format=replace(view.format, wild=(1, 7)))
    assert scene_of(waiting, {}).title == str(view.format)
