"""A hand written down: what is stored when it ends, and what anybody is shown of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.engine.cards import UNKNOWN, Cards
from bot.engine.digest import Digest
from bot.engine.games import Game
from bot.engine.hand import Hand
from bot.engine.hand_names import full_names
from bot.engine.moves import Event
from bot.engine.player import Player
from bot.engine.pots import Award, Pot
from bot.engine.rules import Rules, Setup
from bot.engine.values import HandValue


@dataclass(frozen=True)
class Holding:
    stack: int
    bet: int = 0
    down: Cards = field(default=(), repr=False)
    up: Cards = ()
    folded: bool = False
    shown: bool = False
    winning: Cards = ()  # The cards with which it won a showdown.
    values: tuple[HandValue, ...] = ()  # Of a shown hand: one for each ranking for which it qualifies.

    @property
    def name(self) -> str:
        return full_names(self.values)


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
    second_board: Cards | None = None  # If it is run twice. It begins with the cards that both boards share.
    second_awards: int = 0  # How many of `awards`, at their end, were won on it.

    @classmethod
    def of(cls, hand: Hand) -> "Record":
        record = cls(
            hand.setup,
            tuple(_holding(hand, player) for player in hand.players),
            tuple(hand.events),
            hand.street,
            tuple(hand.board),
            tuple(hand.pots),
            tuple(hand.awards),
            over=hand.phase == "over",
            second_board=None if hand.second_board is None else tuple(hand.second_board),
            second_awards=len(hand.second_awards),
        )
        return record._with_digest(hand.digest())

    @cached_property
    def digest(self) -> Digest:
        return Digest().updated(self.events)

    def _with_digest(self, digest: Digest) -> "Record":
        """Spares the walk through the events. As no field, a digest is neither stored nor left stale in a copy."""
        object.__setattr__(self, "digest", digest)
        return self

    @property
    def card_events(self) -> list[Event]:
        """Every deal, draw and showing, without the betting between them."""
        return [self.events[place] for place in self.digest.card_places]

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @cached_property
    def game(self) -> Game:
        """With what is wild at this point of the hand."""
        game = self.setup.rules.game
        if game.followed is None:
            return game
        return game.after([card for event in self.card_events if event.kind == "up" for card in event.cards])

    @property
    def boards(self) -> tuple[Cards, ...]:
        return (self.board,) if self.second_board is None else (self.board, self.second_board)

    @cached_property
    def runs(self) -> tuple["Record", ...]:
        """For each board, the hand as if that had been the only one: with its awards, and the hands made on it."""
        if self.second_board is None:
            return (self,)
        first = len(self.awards) - self.second_awards
        return self._run(self.board, self.awards[:first]), self._run(self.second_board, self.awards[first:])

    def _run(self, board: Cards, awards: tuple[Award, ...]) -> "Record":
        holdings = tuple(_judged(each, index, self.game, board, awards) for index, each in enumerate(self.holdings))
        run = replace(self, holdings=holdings, board=board, awards=awards, second_board=None, second_awards=0)
        return run._with_digest(self.digest)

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

    @property
    def halted(self) -> bool:
        """Whether it was settled as it stood."""
        event = self.digest.last_actions.get(-1)
        return event is not None and event.kind == "halt"

    def won(self, index: int) -> int:
        return sum(award.amount for award in self.awards if award.player == index)

    def net(self, index: int) -> int:
        return self.holdings[index].stack - self.setup.stacks[index]

    def cards(self, index: int) -> Cards:
        """A player's cards as they lie on the table: in stud, as they were dealt."""
        holding, first = self.holdings[index], self.game.streets[0].down
        return holding.down[:first] + holding.up + holding.down[first:]

    def draws(self, index: int) -> list[int]:
        """How many cards a player took at each draw."""
        return [len(event.cards) for event in self.card_events if event.kind == "draw" and event.player == index]

    def mucked(self, index: int) -> bool:
        event = self.digest.last_actions.get(index)
        return event is not None and event.kind == "muck"

    def last_action(self, index: int) -> Event | None:
        """On this street."""
        event = self.digest.last_actions.get(index)
        return event if event and event.street == self.street else None

    def values_won_with(self, index: int) -> list[HandValue]:
        """Those of a shown hand's values that took chips, on either board."""
        if self.second_board is not None:
            return [value for run in self.runs for value in run.values_won_with(index)]
        holding = self.holdings[index]
        values = holding.values or self.game.values(holding.down + holding.up, self.board)
        return [values[place] for place in sorted(_rankings_won(self.awards, index))]

    def showing(self, index: int) -> "Record":
        """The record after a player chooses to show."""
        holding = self.holdings[index]
        shown = replace(holding, shown=True, values=self.game.values(holding.down + holding.up, self.board))
        return replace(
            self,
            holdings=(*self.holdings[:index], shown, *self.holdings[index + 1 :]),
            events=(*self.events, Event("show", self.street, index, 0, self.cards(index))),
        )

    @cached_property
    def public(self) -> "Record":
        """As a spectator sees it."""
        return self.seen_by(None)

    def seen_by(self, viewer: int | None) -> "Record":
        """A copy with only this player's cards and the public ones. Everything shown or sent starts here."""

        def mask(owner: int, cards: Cards) -> Cards:
            if owner == viewer:
                return cards
            holding = self.holdings[owner]
            public = holding.down if holding.shown else ()  # Thrown cards stay hidden after a showdown.
            return tuple(card if card in public else UNKNOWN for card in cards)

        holdings = tuple(replace(each, down=mask(owner, each.down)) for owner, each in enumerate(self.holdings))
        events = list(self.events)
        for place in self.digest.card_places:
            event = events[place]
            if event.kind in ("down", "draw", "throw"):
                events[place] = event._replace(cards=mask(event.player, event.cards))
        return replace(self, holdings=holdings, events=tuple(events))._with_digest(self.digest)


def _holding(hand: Hand, player: Player) -> Holding:
    holding = Holding(player.stack, player.bet, tuple(player.down), tuple(player.up), player.folded, player.shown)
    if not player.shown:
        return holding
    on_first_board = hand.awards[: len(hand.awards) - len(hand.second_awards)]
    return _judged(holding, player.index, hand.game, tuple(hand.board), on_first_board)


def _judged(holding: Holding, index: int, game: Game, board: Cards, awards: Sequence[Award]) -> Holding:
    """A shown hand, with its values and the cards that won."""
    hole = holding.down + holding.up
    if not holding.shown or UNKNOWN in hole + board:
        return holding
    winning: set[int] = set()
    for place in _rankings_won(awards, index):
        winning.update(game.best_five(game.rankings[place], hole, board))
    return replace(holding, winning=tuple(sorted(winning)), values=game.values(hole, board))


def _rankings_won(awards: Iterable[Award], player: int) -> set[int]:
    """Places in the game's rankings. A pot that is not split goes by the first, as a high half does."""
    return {1 if award.half == "low" else 0 for award in awards if award.player == player}
