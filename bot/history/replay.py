"""Plays a PHH hand through the engine."""

import re
from decimal import Decimal, InvalidOperation

from bot.engine.betting import LimitRound, Unasked
from bot.engine.cards import BY_CODE, UNKNOWN, Cards, codes, rank_of
from bot.engine.chips import chips
from bot.engine.hand import Hand
from bot.engine.moves import BRING_IN, CALL, CHECK, FOLD, FORFEIT, RUN_TWICE, Move
from bot.engine.refusal import Refusal, quote
from bot.history.phh import History, hundredths

LONGEST_ACTION = 200  # Characters, without spaces and comment.
_QUOTED_LENGTH = 60


def replay(history: History) -> Hand:
    """The hand as far as the history goes."""
    reader = _Reader(Hand(history.setup()), history.runs)
    for number, action in enumerate(history.actions, start=1):
        words = action.partition("#")[0].split()
        try:
            if number == history.halt:
                reader.hand.halt()
            if number in history.forfeits:
                reader.forfeit(words)
            else:
                reader.follow(words)
        except Refusal as refusal:
            why = str(refusal)
            said = " ".join(words)[:_QUOTED_LENGTH]
            raise Refusal(f"action {number}, {said!r}: {why[0].lower()}{why[1:].rstrip('.')}") from None
    reader.finish(complete=history.finishing_stacks is not None)
    return reader.hand


class _Reader:
    def __init__(self, hand: Hand, runs: int) -> None:
        self.hand = hand
        self._runs = runs
        self._seen: set[int] = set()
        self._dealt = 0
        self._last_to_bet = -1

    def follow(self, words: list[str]) -> None:
        if sum(map(len, words)) > LONGEST_ACTION:
            raise Refusal(f"An action is over the limit of {LONGEST_ACTION} characters.")
        hand = self.hand
        if not words:
            return
        unasked, hand.unasked = hand.unasked, None  # Their turn is now or never.
        match words:
            case ["d", "dh", player, *cards]:
                hand.give(self._player(player), self._from_deck(_cards(cards)))
            case ["d", "db", *cards]:
                if self._runs > 1 and hand.may_run_twice:
                    hand.play(hand.live[0].index, RUN_TWICE)
                hand.lay(self._from_deck(_cards(cards)))
            case [player, "sm"]:
                hand.muck(self._player(player))
            case [player, "sm", "-"]:
                hand.show(self._player(player))
            case [player, "sm", *cards]:
                self._show(self._player(player), _cards(cards))
            case [player, "sd", *cards]:
                index = self._player(player)
                self._play(index, Move("draw", cards=self._revealed(index, _cards(cards))))
            case [player, "f"]:
                self._play(self._player(player), FOLD)
            case [player, "pb"]:
                self._play(self._player(player), BRING_IN)
            case [player, "cc"]:
                self._check_or_call(self._player(player), unasked)
            case [player, "cbr", amount]:
                self._raise(self._player(player), _amount(amount), unasked)
            case _:
                raise Refusal("This is not a PHH action.")

    def forfeit(self, words: list[str]) -> None:
        if words[1:] != ["f"]:
            raise Refusal("The field `_forfeits` names this action, which is not a fold.")
        self.hand.play(self._player(words[0]), FORFEIT)

    def finish(self, complete: bool) -> None:
        """Pay the pots, if the history says who won each. In a complete one, a hand that is not shown loses."""
        hand = self.hand
        if hand.phase != "showdown" and not hand.all_in:
            return
        boards = hand.board + (hand.second_board or [])
        for pot in hand.pots:
            rivals = [hand.players[index] for index in pot.players if index not in hand.mucked]
            known = [player for player in rivals if UNKNOWN not in player.cards + boards]
            all_told = complete or all(player.shown or player in known for player in rivals)
            if len(rivals) > 1 and not (hand.phase == "showdown" and known and all_told):
                return
        hand.settle()

    def _player(self, word: str) -> int:
        count = len(self.hand.players)
        if not re.fullmatch(r"p[0-9]{1,2}", word) or not 1 <= int(word[1:]) <= count:
            raise Refusal(f"The players are p1 to p{count}.")
        return int(word[1:]) - 1

    def _play(self, index: int, move: Move) -> None:
        self._take_turn(index)
        self.hand.play(index, move)
        self._last_to_bet = index

    def _take_turn(self, index: int) -> None:
        hand = self.hand
        just_dealt = hand.phase == "bet" and hand.events[-1].kind in ("down", "up", "board")
        if just_dealt and UNKNOWN in hand.players[index].up and not hand.players[index].folded:
            hand.begin_betting(index)  # Only the history knows who had the card to open.
        if hand.actor is None:
            raise Refusal("Cards are due to be dealt." if hand.phase == "deal" else "The betting is over.")
        if index != hand.actor:
            raise Refusal(f"It is p{hand.actor + 1}'s turn.")

    def _raise(self, index: int, to: int, unasked: Unasked | None) -> None:
        """With the raises that other rooms allow and our tables do not."""
        hand = self.hand
        if unasked and unasked.player == index and unasked.raise_to:
            least, most = unasked.raise_to
            if not least <= to <= most:
                raise Refusal(f"The amount must be {' to '.join(map(chips, dict.fromkeys(unasked.raise_to)))}.")
            self._last_to_bet = index  # All of it comes back, so nothing moves.
            return
        self._take_turn(index)
        if isinstance(hand.round, LimitRound) and _shows_an_open_pair(hand):
            hand.round.allow_big_bet(to)
        if hand.round:
            hand.round.allow_unanswerable_raise()
        hand.play(index, Move("raise", to))
        self._last_to_bet = index

    def _check_or_call(self, index: int, unasked: Unasked | None) -> None:
        hand = self.hand
        with_chips = [player.index for player in hand.live if player.stack]
        alone = hand.phase not in ("bet", "over") and with_chips == [index] and index != self._last_to_bet
        if alone or (unasked and unasked.player == index):
            self._last_to_bet = index  # Some dealers ask the last player with chips for a pointless check.
            return
        self._take_turn(index)
        self._play(index, CALL if hand.options and hand.options.to_call else CHECK)

    def _show(self, index: int, cards: Cards) -> None:
        count = len(self.hand.players[index].cards)
        if len(cards) > count:
            raise Refusal(f"The player holds {count} cards, not {len(cards)}.")
        self.hand.show(index, [card for card in self._revealed(index, cards) if card != UNKNOWN])

    def _from_deck(self, cards: Cards) -> Cards:
        self._check_new(cards)
        self._dealt += len(cards)
        return cards

    def _revealed(self, index: int, cards: Cards) -> Cards:
        held = self.hand.players[index].cards
        if UNKNOWN in held:
            self._check_new(tuple(card for card in cards if card not in held))
        return cards

    def _check_new(self, cards: Cards) -> None:
        hand = self.hand
        # Once the deck has run out, only a card still held cannot come again. The burnt cards count, and a room may
        # keep back the bottom one, or shuffle as soon as it sees that the round will run short.
        if hand.game.has_draws and self._dealt + sum(hand.owed.values()) + hand.street >= len(hand.game.deck):
            self._seen = {card for player in hand.live for card in player.cards}
        for card in cards:
            if card == UNKNOWN:
                continue
            if card not in hand.game.deck:
                raise Refusal(f"The deck of {hand.game.name} has no {codes([card])}.")
            if card in self._seen:
                raise Refusal(f"The card {codes([card])} is dealt twice.")
            self._seen.add(card)


def _shows_an_open_pair(hand: Hand) -> bool:
    """On fourth street in stud high. A card that the history does not name may make one."""
    if hand.rules.variant.game != "stud" or hand.street != 1:
        return False
    showing = [player.up for player in hand.players if len(player.up) == 2]
    return any(UNKNOWN in cards or rank_of(cards[0]) == rank_of(cards[1]) for cards in showing)


def _cards(words: list[str]) -> Cards:
    text = "".join(words).replace("10", "T")
    pairs = [text[place : place + 2].capitalize() for place in range(0, len(text), 2)]
    for pair in pairs:
        if not re.fullmatch(r"[2-9TJQKA?][cdhs?]", pair):
            raise Refusal(f"There is no card {quote(pair)}.")
    return tuple(BY_CODE.get(pair, UNKNOWN) for pair in pairs)


def _amount(word: str) -> int:
    try:
        return hundredths(Decimal(re.sub(r",(?=[0-9]{3}\b)", "", word)))
    except InvalidOperation:
        raise Refusal("The amount must be a number.") from None
    except ValueError as error:
        raise Refusal(f"The amount {error}.") from None
