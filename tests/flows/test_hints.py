"""`Hint` tells one player at a practice table what the computer would do."""

import pytest

from bot.engine.cards import UNKNOWN
from bot.engine.games import GAMES
from bot.engine.moves import CALL, FOLD, STAND_PAT, Move
from bot.services.running import computers
from bot.strategy import hints, nolimit
from bot.strategy.advice import Prizes
from bot.strategy.computer import Advice
from tests.flows.sim import STEP_PAUSE
from tests.flows.test_host_powers import dealt


async def until_turn(server, player):
    for _ in range(100):
        if server.on_turn() is player:
            return await player.types("cards")
        await server.wait(STEP_PAUSE)
    raise AssertionError("stalled")


def hint_in(panel):
    return panel.text[panel.text.index("💡") :]


async def hinted(server, monkeypatch, advice, **options):
    """Two-handed, with the small blind to complete."""
    monkeypatch.setattr(hints, "advise", lambda *_, prizes: advice)
    (ann,) = await server.seats("Ann", computers=1, **options)
    return hint_in(await ann.clicks(await ann.types("cards"), "Hint"))


@pytest.mark.parametrize(("seated", "times"), [(0, 0), (2, 1)])
async def test_the_tables_are_loaded_before_the_deal_and_only_for_computers(server, monkeypatch, seated, times):
    loads = []
    monkeypatch.setattr(nolimit, "get_ready", lambda: loads.append("loaded"))
    await server.seats("Ann", "Bob", deal=False, computers=seated)
    assert len(loads) == times


async def test_a_hint_is_private_keeps_the_buttons_and_is_the_same_for_the_whole_turn(server):
    (ann,) = await server.seats("Ann", computers=3)
    panel = await until_turn(server, ann)
    labels = panel.labels
    first = hint_in(panel := await ann.clicks(panel, "Hint"))
    assert panel.private and panel.labels == labels and "chance to win" in first
    assert hint_in(await ann.clicks(panel, "Hint")) == first
    await server.restart()
    panel = await ann.clicks(await ann.types("cards"), "Hint")
    assert hint_in(panel) == first
    assert "💡" not in server.said() and "Hint" not in server.table().labels
    route = panel.route("Hint")
    await ann.clicks(panel, "Call")
    assert "💡" not in panel.text
    assert "moved on" in (await ann.clicks_stale(panel, route)).text


async def test_a_hint_knows_only_the_players_own_cards(server, monkeypatch):
    seen, advise = [], hints.advise
    monkeypatch.setattr(hints, "advise", lambda record, *rest, prizes: seen.append(record) or advise(record, *rest))
    (ann,) = await server.seats("Ann", computers=2)
    panel = await ann.clicks(await until_turn(server, ann), "Hint")
    assert {card for event in seen[0].card_events for card in event.cards} == {UNKNOWN, *panel.cards}


async def test_nobody_gets_the_hint_of_anothers_turn(server):
    ann, bob = await server.seats("Ann", "Bob", computers=1)
    route = (await until_turn(server, ann)).route("Hint")
    panel = await bob.types("cards")
    assert "Hint" not in panel.labels and "not your turn" in (await bob.clicks_stale(panel, route)).text


@pytest.mark.parametrize("in_a_tournament", [False, True])
async def test_there_is_no_hint_where_chips_count(server, in_a_tournament):
    await (dealt(server, 2) if in_a_tournament else server.seats("Ann", "Bob"))
    panel = await (player := server.on_turn()).types("cards")
    assert "Hint" not in panel.labels
    forged = panel.route("Time bank").replace("bank", "hint")
    assert "only for practice" in (await player.clicks_stale(panel, forged)).text


@pytest.mark.parametrize(
    ("advice", "words"),
    [
        (
            Advice(((CALL, 0.98), (FOLD, 0.02)), 0.4, (0,), 0.25),
            "**call 10**.\nAgainst the hands that Bit (bot) may hold, your chance to win is about 40%.\n"
            "A call of 10 needs 25% to break even. So a call is worth its price.",
        ),
        (
            Advice(((CALL, 0.3), (Move("raise", 6000), 0.25), (Move("raise", 4000), 0.25), (FOLD, 0.2)), 0.999, (0,)),
            "**raise to 60** (50% of the time), call 10 (30%) or fold (20%). Betting this hand is for value",
        ),
        (Advice(((FOLD, 1),), 0.3, (0,), 0.25), "a fold beats a call, because more bets may come"),
        (Advice(((FOLD, 1),), 0.26, (0,), 0.25), "So the price is close either way."),
        (Advice(((FOLD, 1),), 0.3, (0,), 0.4), "With the prizes at stake, a call of 10 needs 40% to break even."),
        (Advice(((Move("raise", 200_000), 1),), 0.1, (0,), 0.25), "**go all in**. Betting this hand is a bluff"),
        (Advice(((CALL, 1),), 0.1, (0,), 0.25), "a call beats a fold, because the later betting may win you more."),
    ],
)
async def test_the_words(server, monkeypatch, advice, words):
    assert words in await hinted(server, monkeypatch, advice, betting="no-limit")


async def test_the_price_leaves_out_what_a_short_stack_cannot_win(server, monkeypatch):
    monkeypatch.setattr(computers, "decide", lambda *_, prizes: FOLD)
    ann, bob = await server.seats("Ann", "Bob", deal=False, computers=1, betting="no-limit")
    await ann.types("poker addchips", amount="5000")
    await ann.clicks(server.table(), "Deal")
    await ann.clicks(await ann.types("raise", to="all in"), "Confirm")
    panel = await bob.clicks(await until_turn(server, bob), "Hint")
    assert "A call of 1,980 needs 49% to break even" in panel.text


async def test_at_a_draw_the_cards_to_throw_are_picked(server, monkeypatch):
    def throw_two(record, index, options, prizes):
        return Advice(((Move("draw", cards=tuple(sorted(record.cards(index))[:2])), 1),), None)

    monkeypatch.setattr(hints, "advise", throw_two)
    monkeypatch.setattr(
        computers, "decide", lambda record, index, options, rng, prizes: options.stay_in if options else STAND_PAT
    )
    (ann,) = await server.seats("Ann", game="draw", computers=1)
    await ann.types("call")
    panel = await ann.clicks(await until_turn(server, ann), "Hint")
    held = sorted(panel.cards)
    assert "The computer would **throw `" in panel.text
    assert set((await ann.clicks(panel, "Throw")).cards) & set(held) == set(held[2:])


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_has_hints(server, game):
    (ann,) = await server.seats("Ann", game=game, computers=2)
    for _ in range(2):
        panel = await ann.clicks(await until_turn(server, ann), "Hint")
        assert "The computer would **" in panel.text
        passive = ("Check", "Call", "Bring in", "Stand pat", "Throw")
        await ann.clicks(panel, next(label for label in panel.labels if label.startswith(passive)))


async def test_in_a_tournament_it_counts_the_prizes_as_the_computers_do(server, monkeypatch):
    told, advise = [], hints.advise
    monkeypatch.setattr(hints, "advise", lambda *spot, prizes: told.append(prizes) or advise(*spot, prizes=prizes))
    (ann,) = server.members("Ann")
    await ann.types("tournament create", computers=3)
    await ann.clicks(server.messages()[0], "Start")
    await server.next_hand()
    await ann.clicks(await until_turn(server, ann), "Hint")
    assert told == [Prizes(left=(650_000, 350_000))]


@pytest.mark.parametrize(("game", "is_split"), [("omaha8", True), ("omaha", False)])
async def test_where_a_pot_is_won_in_parts_the_chance_is_called_a_share(server, game, is_split):
    (ann,) = await server.seats("Ann", game=game, computers=1)
    panel = await ann.clicks(await until_turn(server, ann), "Hint")
    assert ("that is your share of it" in panel.text) == is_split
