"""A hand written down: what is stored when it ends, and what anybody is shown of it."""

from dataclasses import dataclass, field, replace

from bot.engine.cards import UNKNOWN, Cards
from bot.engine.games import Game
from bot.engine.hand import Hand
from bot.engine.moves import Event
from bot.engine.player import Player
from bot.engine.pots import Award, Pot
from bot.engine.rules import Rules, Setup


@dataclass(frozen=True)
class Holding:
    stack: int
    bet: int = 0
    down: Cards = field(default=(), repr=False)
    up: Cards = ()
    folded: bool = False
    shown: bool = False
    name: str = ""  # Of a shown hand.
    winning: Cards = ()  # The cards with which it won a showdown.


@dataclass(frozen=True)
class Record:
    setup: Setup
    holdings: tuple[Holding, ...]
    events: tuple[Event, ...]
    street: int
    board: Cards = ()
    pots: tuple[Pot, ...] = ()
    awards: tuple[Award, ...] = ()
    over: bool = False

    @classmethod
    def of(cls, hand: Hand) -> "Record":
        return cls(
            hand.setup,
            tuple(_holding(hand, player) for player in hand.players),
            tuple(hand.events),
            hand.street,
            tuple(hand.board),
            tuple(hand.pots),
            tuple(hand.awards),
            over=hand.phase == "over",
        )

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def game(self) -> Game:
        return self.setup.rules.game

    @property
    def pot(self) -> int:
        """All the pots, and the bets on their way there."""
        return sum(pot.amount for pot in self.pots) + sum(holding.bet for holding in self.holdings)

    @property
    def live(self) -> list[int]:
        return [index for index, holding in enumerate(self.holdings) if not holding.folded]

    @property
    def showdown(self) -> bool:
        return self.over and len(self.live) > 1

    def won(self, index: int) -> int:
        return sum(award.amount for award in self.awards if award.player == index)

    def net(self, index: int) -> int:
        return self.holdings[index].stack - self.setup.stacks[index]

    def cards(self, index: int) -> Cards:
        """A player's cards as they lie on the table: in stud, as they were dealt."""
        holding, first = self.holdings[index], self.game.streets[0].down
        return holding.down[:first] + holding.up + holding.down[first:]

    def showing(self, index: int) -> "Record":
        """The record after the winner chooses to show."""
        holding = self.holdings[index]
        shown = replace(holding, shown=True, name=self.game.name_hand(self.cards(index), self.board))
        return replace(
            self,
            holdings=(*self.holdings[:index], shown, *self.holdings[index + 1 :]),
            events=(*self.events, Event("show", self.street, index, 0, self.cards(index))),
        )

    def seen_by(self, viewer: int | None) -> "Record":
        """A copy with only this player's cards and the public ones. Everything shown or sent starts here."""

        def mask(owner: int, cards: Cards) -> Cards:
            if owner == viewer:
                return cards
            holding = self.holdings[owner]
            public = holding.down if holding.shown else ()  # Thrown cards stay hidden after a showdown.
            return tuple(card if card in public else UNKNOWN for card in cards)

        return replace(
            self,
            holdings=tuple(replace(h, down=mask(owner, h.down)) for owner, h in enumerate(self.holdings)),
            events=tuple(
                e._replace(cards=mask(e.player, e.cards)) if e.kind in ("down", "draw") else e for e in self.events
            ),
        )


def _holding(hand: Hand, player: Player) -> Holding:
    name = ""
    winning: set[int] = set()
    if player.shown and UNKNOWN not in player.cards + hand.board:
        name = hand.game.name_hand(player.cards, hand.board)
        for low in {award.half == "low" for award in hand.awards if award.player == player.index}:
            winning.update(hand.game.best_five(hand.game.rankings[low], player.cards, hand.board))
    down, up = tuple(player.down), tuple(player.up)
    return Holding(player.stack, player.bet, down, up, player.folded, player.shown, name, tuple(sorted(winning)))
