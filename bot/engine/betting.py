"""One round of betting."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from bot.engine.chips import chips
from bot.engine.moves import EventKind, Move, NoRaise, Options, Verb
from bot.engine.player import Player
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.words import N_

_SIZES = {
    "bet": (N_("You can only bet {least}."), N_("You can bet anything from {least} to {most}.")),
    "raise": (N_("You can only raise to {least}."), N_("You can raise to anything from {least} to {most}.")),
    "complete": (N_("You can only complete to {least}."), N_("You can complete to anything from {least} to {most}.")),
}
_NOT_REOPENED = NoRaise(N_("The all-in was less than a full raise, so the betting is not open to you again."))


class Unasked(NamedTuple):
    """A player who was given no turn, because nobody could have answered a raise. Other rooms give them one."""

    player: int
    raise_to: tuple[int, int] | None


class Round(ABC):
    """Whose turn it is and what they may do. Subclasses say how much a raise may be."""

    def __init__(self, rules: Rules, live: list[Player], size: int, blind: int, pot: int) -> None:
        """`live` starts with the first to act; `blind` is the full big blind, even if it was posted short."""
        self.rules = rules
        self.live = live
        self.size = size
        self.to_match = blind  # The round's largest bet.
        self.pot = pot
        self.waiting = [player for player in live if player.stack]
        self.options: Options | None = None
        self.unasked: Unasked | None = None  # Since the last move.
        self._bring_in_due = 0
        self._opener = live[0]
        self._deepest = sorted(live, key=lambda player: player.bet + player.stack, reverse=True)

    @abstractmethod
    def _limits(self, player: Player, to_call: int) -> tuple[int, int] | NoRaise:
        """The least and most that a deep stack could raise to, or why the player may not raise."""

    @abstractmethod
    def _count_raise(self, to: int) -> None:
        """Called just before `to_match` rises to `to`."""

    @abstractmethod
    def _count_turn(self, player: Player, checked: bool) -> None:
        """Remember what the player faced, to tell later whether the betting has reopened."""

    def _verb(self) -> Verb:
        return "raise" if self.to_match else "bet"

    def begin(self, bring_in: int = 0) -> None:
        self._bring_in_due = bring_in
        self._next_turn()

    def bar_raise(self, why: NoRaise) -> None:
        """Take away the raise of the player on turn."""
        if self.options and self.options.raise_to:
            self.options = self.options._replace(raise_to=None, why_no_raise=why)

    def allow_unanswerable_raise(self) -> None:
        """Give the player on turn the raise that they lack only because nobody could answer it."""
        if self.options and (raise_to := self._unanswerable_raise(self.waiting[0])):
            self.options = self.options._replace(raise_to=raise_to, why_no_raise=None)

    def play(self, move: Move) -> tuple[EventKind, int]:
        """Make the move of the player on turn, or refuse and change nothing."""
        player, options = self.waiting[0], self.options
        assert options is not None
        kind: EventKind = move.kind
        amount = 0
        if kind == "raise":
            self._check_raise(player, options, move.to)
            kind, amount = options.verb, move.to
            self._raise(player, amount)
        elif kind == "fold" and self.takes_fold_from(player):
            self.fold(player)
            return kind, amount
        elif kind != options.stay_in.kind:
            raise _instead(options, move)
        else:
            amount = player.put_in(options.to_call)
            self.pot += amount
            if options.bring_in:
                self._bring_in()
            else:
                self._count_turn(player, checked=not amount)
        del self.waiting[0]
        self._next_turn()
        return kind, amount

    def takes_fold_from(self, player: Player) -> bool:
        """Whether it is their turn, and no bring-in is forced on them."""
        options = self.options
        return options is not None and player is self.waiting[0] and (options.may_fold or not options.bring_in)

    def fold(self, player: Player) -> None:
        """On turn or not. A bet of theirs stands."""
        player.folded = True
        self.live.remove(player)
        self._deepest.remove(player)
        if player in self.waiting:
            self.waiting.remove(player)
        self._next_turn()

    def _bring_in(self) -> None:
        if self._bring_in_due >= self.size:
            self._count_raise(self._bring_in_due)
        self.to_match, self._bring_in_due = self._bring_in_due, 0

    def _raise(self, player: Player, to: int) -> None:
        self.pot += player.put_in(to - player.bet)
        self._count_raise(to)
        self.to_match, self._bring_in_due = to, 0
        self._count_turn(player, checked=False)
        place = self.live.index(player)
        others = self.live[place + 1 :] + self.live[:place]
        self.waiting = [player] + [other for other in others if other.stack]

    def _check_raise(self, player: Player, options: Options, to: int) -> None:
        if options.raise_to is None:
            assert options.why_no_raise
            raise options.why_no_raise.refusal()
        least, most = options.raise_to
        if least <= to <= most:
            return
        # A raise cut down to all that an opponent could call is as good as a full one.
        if to < least and to == self._covered(player):
            return
        only, between = _SIZES[options.verb]
        raise Refusal(only if least == most else between, least=chips(least), most=chips(most))

    def _covered(self, player: Player) -> int:
        """The most that any opponent could put in this round."""
        rival = self._deepest[1] if self._deepest[0] is player else self._deepest[0]
        return rival.bet + rival.stack

    def _unanswerable_raise(self, player: Player) -> tuple[int, int] | None:
        everything = player.bet + player.stack
        if not self._covered(player) <= self.to_match < everything:
            return None
        limits = self._limits(player, self.to_match - player.bet)
        return None if isinstance(limits, NoRaise) else (min(limits[0], everything), min(limits[1], everything))

    def _next_turn(self) -> None:
        self.unasked = None
        while self.waiting and len(self.live) > 1:
            self.options = self._options(self.waiting[0])
            if self.options:
                return
            player = self.waiting.pop(0)
            self.unasked = Unasked(player.index, self._unanswerable_raise(player))
        self.options = None

    def _options(self, player: Player) -> Options | None:
        """None when the player has nothing to decide."""
        covered = self._covered(player)
        if player.bet >= covered:
            return None
        price = self._bring_in_due or self.to_match
        if covered < self.to_match and not any(p.stack for p in self.live if p is not player):
            price = covered
        to_call = min(price - player.bet, player.stack)
        everything = player.bet + player.stack
        limits: tuple[int, int] | NoRaise
        if everything <= price:
            limits = NoRaise(N_("You have only enough chips to call."))
        elif covered <= self.to_match:
            limits = NoRaise(N_("Nobody has the chips to answer a raise."))
        else:
            limits = self._limits(player, to_call)
        bring_in = self._bring_in_due > 0
        # The bring-in is forced on the card that owes it. If that player is all-in, the next may fold.
        may_fold = to_call > 0 and not (bring_in and player is self._opener)
        verb = "complete" if bring_in else self._verb()
        if isinstance(limits, NoRaise):
            return Options(to_call, None, verb, may_fold, bring_in, limits) if to_call else None
        least, most = limits
        raise_to = limits if most <= everything else (min(least, everything), everything)
        return Options(to_call, raise_to, verb, may_fold, bring_in)


def _instead(options: Options, move: Move) -> Refusal:
    amount = chips(options.to_call)
    if move.kind == "draw":
        return Refusal("This is a round of betting, not a draw.")
    if options.bring_in:
        return Refusal("You must bring it in for {amount}, or complete the bet.", amount=amount)
    if options.to_call and options.raise_to:
        return Refusal("It is {amount} to you: call or fold, or raise.", amount=amount)
    if options.to_call:
        return Refusal("It is {amount} to you: call or fold.", amount=amount)
    return Refusal("There is nothing to call: you can check.")


class LimitRound(Round):
    def __init__(self, rules: Rules, live: list[Player], size: int, blind: int, pot: int) -> None:
        super().__init__(rules, live, size, blind, pot)
        self._full_bet = blind  # The last full bet; `to_match` is higher after a short all-in or a bring-in.
        self._bets = max(blind // size, 1) if blind else 0
        self._bets_when_acted: dict[Player, int] = {}
        self._capped = self._reaches_cap()

    def allow_big_bet(self, to: int) -> None:
        """If a raise to this much takes the big bet, that is the size of every raise from here on."""
        player, full = self.waiting[0], self._full_bet + self.rules.big_bet
        whole_or_cut_down = (full, player.bet + player.stack, self._covered(player))
        if self._full_bet + self.size < to <= full and to in whole_or_cut_down:
            self.size = self.rules.big_bet
            self._next_turn()

    def _verb(self) -> Verb:
        return "complete" if self.to_match > self._full_bet else super()._verb()

    def _limits(self, player: Player, to_call: int) -> tuple[int, int] | NoRaise:
        if self._capped:
            return NoRaise(N_("The betting is capped at {amount}."), self.to_match)
        if self._bets_when_acted.get(player) == self._bets:
            return _NOT_REOPENED
        return self._full_bet + self.size, self._full_bet + self.size

    def _count_raise(self, to: int) -> None:
        added = to - self._full_bet
        if added >= self.size or (self.rules.house.short_all_in == "half-bet" and 2 * added >= self.size):
            self._full_bet = to
            self._bets += 1
            self._capped = self._reaches_cap()

    def _count_turn(self, player: Player, checked: bool) -> None:
        if not checked or self.rules.house.short_all_in == "half-bet":
            self._bets_when_acted[player] = self._bets

    def _reaches_cap(self) -> bool:
        house = self.rules.house
        if not 0 < house.cap <= self._bets:
            return False
        lifted = house.cap_lifts and len(self.live) == 2 and not self.rules.game.has_draws
        return not lifted


class BigBetRound(Round):
    """Pot-limit and no-limit. `size` grows to the round's largest full bet or raise."""

    def __init__(self, rules: Rules, live: list[Player], size: int, blind: int, pot: int) -> None:
        super().__init__(rules, live, size, blind, pot)
        self._faced_when_acted: dict[Player, int] = {}

    def _limits(self, player: Player, to_call: int) -> tuple[int, int] | NoRaise:
        faced = self._faced_when_acted.get(player)
        if faced is not None and self.to_match - faced < self.size:
            return _NOT_REOPENED
        least = self.to_match + self.size
        if self.rules.variant.betting == "pot-limit":
            return least, max(least, self.to_match + self.pot + to_call)
        return least, max(least, player.bet + player.stack)

    def _count_raise(self, to: int) -> None:
        self.size = max(self.size, to - self.to_match)

    def _count_turn(self, player: Player, checked: bool) -> None:
        self._faced_when_acted[player] = self.to_match
