"""Review, on `/hand`."""

import pytest

from bot.engine.refusal import Refusal
from bot.services.records import reviews
from bot.strategy.advice import Prizes
from tests.engine.felt import cards, stacked
from tests.screen import cards_in


@pytest.fixture
async def players(server):
    """Bob folds three kings on the flop."""
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], "x 2c 7d Kh"))
    seated = await server.seats("Ann", "Bob")
    await server.plays("Call", "Check", "Check", "Bet", "Fold")
    return seated


async def test_a_review_is_private_and_has_only_the_askers_own_cards(server, players):
    for member, own in zip(players, ("Ac Ad", "Kc Kd"), strict=True):
        review = await member.clicks(await member.types("hand"), "Review")
        assert review.message.is_ephemeral and set(cards_in(review.text)) == set(cards(f"{own} 2c 7d Kh"))


async def test_it_gives_the_verdict_the_computers_move_the_price_and_the_outs(players):
    _, bob = players
    words = (await bob.clicks(await bob.types("hand"), "Review")).text
    assert words.count("❌") == 1 and "You folded. ❌ That was a mistake." in words
    assert "The computer would **raise to 20**" in words and "A call of 10 needs 25% to break even." in words
    assert "Against the hands that Ann may hold" in words and "Outs: 6 to a full house, 1 to four of a kind." in words


async def test_somebody_who_was_not_dealt_in_gets_no_review(server, players):
    ann, _ = players
    (cy,) = server.members("Cy")
    route, hand = (await ann.types("hand")).route("Review"), await cy.types("hand")
    assert "Review" not in hand.labels
    assert "only your own hands" in (await cy.clicks_stale(hand, route)).text


async def test_a_player_who_never_had_a_turn_is_told_so(server):
    _, bob = await server.seats("Ann", "Bob")
    await server.plays("Fold")
    assert "nothing to review" in (await bob.clicks(await bob.types("hand"), "Review")).text


async def test_a_hand_that_todays_rules_cannot_follow(players, monkeypatch):
    def refuse(*_):
        raise Refusal("It is not your turn.")

    monkeypatch.setattr(reviews, "review", refuse)
    ann, _ = players
    assert "rules that have since changed" in (await ann.clicks(await ann.types("hand"), "Review")).text


@pytest.mark.parametrize(("betting", "counts_chips"), [("no-limit", False), ("limit", True)])
async def test_in_a_tournament_it_is_told_the_prizes_that_the_hint_was(server, monkeypatch, betting, counts_chips):
    told, review = [], reviews.review
    monkeypatch.setattr(reviews, "review", lambda *hand: told.append(hand[-1]) or review(*hand))
    (ann,) = server.members("Ann")
    await ann.types("tournament create", computers=3, betting=betting)
    await ann.clicks(server.messages()[0], "Start")
    await server.next_hand()
    await server.check_down()
    words = (await ann.clicks(await ann.types("hand"), "Review")).text
    assert told == [Prizes(left=(650_000, 350_000))]
    assert ("leave out the tournament's prizes" in words) == counts_chips


async def test_the_outs_in_a_draw_game_name_the_card_to_throw(server):
    server.dice.decks.append(stacked(["Ac Ad 7s 4s 3c", "5h 8h Jh 2h Kc"], ""))
    ann, _ = await server.seats("Ann", "Bob", game="draw")
    await server.check_down()
    words = (await ann.clicks(await ann.types("hand"), "Review")).text
    assert "Outs when you throw `K♣`: 12 to a pair, 9 to a flush." in words
