"""What a table plays, and the rules that follow for one hand."""

from dataclasses import dataclass, replace
from math import gcd
from typing import Literal, NamedTuple

from bot.engine.chips import CHIP, chips, round_down
from bot.engine.games import GAMES, MIXES, OFFERED, Betting, Game, Mix
from bot.engine.hand_names import wild_name
from bot.engine.refusal import Refusal
from bot.words import listed

ShortAllIn = Literal["complete", "half-bet"]

# Deep stacks could trade the least raise billions of times. This keeps a hand small enough to store and replay.
RAISES_END_AFTER = 50_000
MOST_WILD_RANKS = 3


@dataclass(frozen=True)
class HouseRules:
    """The options of limit betting."""

    cap: int = 4  # Bets in a round; 0 for no cap.
    cap_lifts: bool = True
    short_all_in: ShortAllIn = "complete"


@dataclass(frozen=True)
class Extras:
    """The options of a table. Each is used in the hands that it suits."""

    muck: bool = False
    straddle: bool = False
    run_twice: bool = False
    bomb_every: int = 0  # Hands; 0 for never.


@dataclass(frozen=True)
class Stakes:
    """As a table is named: the bet sizes in limit and mixed games, else the blinds."""

    low: int
    high: int
    ante: int | None = None  # None is the game's own.
    big_blind_ante: bool = False  # The big blind pays `ante` for the table. Stud has none, and keeps its own ante.

    def __str__(self) -> str:
        return f"{chips(self.low)}/{chips(self.high)}"


class Variant(NamedTuple):
    game: str
    betting: Betting

    def __str__(self) -> str:
        game = GAMES[self.game]
        return game.name if len(game.bettings) == 1 else f"{self.betting.capitalize()} {game.name}"


@dataclass(frozen=True)
class Rules:
    variant: Variant
    small_bet: int  # Outside limit, both are the least bet.
    big_bet: int
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    bring_in: int = 0
    chip: int = CHIP
    house: HouseRules = HouseRules()
    raises_end_after: int = 0  # Actions in the hand; 0 for never.
    wild: tuple[int, ...] = ()  # Ranks, where the game does not fix them.
    muck: bool = False
    big_blind_ante: bool = False  # The big blind pays `ante` for the table.

    @property
    def game(self) -> Game:
        game = GAMES[self.variant.game]
        return game.with_wild(self.wild) if self.wild else game

    @property
    def stakes(self) -> Stakes:
        if self.variant.betting == "limit":
            return Stakes(self.small_bet, self.big_bet, self.ante, self.big_blind_ante)
        return Stakes(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)


@dataclass(frozen=True)
class Format:
    """A game or a mix, with its betting and house rules."""

    game: str
    betting: Betting | None = None  # None is the game's own.
    house: HouseRules = HouseRules()
    wild: tuple[int, ...] = ()
    extras: Extras = Extras()

    def __post_init__(self) -> None:
        offer = OFFERED[self.game]
        if self.betting and self.betting not in offer.bettings:
            raise Refusal(
                "{game} is played {bettings}, not {betting}.",
                game=offer.name,
                bettings=listed(offer.bettings, "or"),
                betting=self.betting,
            )
        if self.wild and not (isinstance(offer, Game) and offer.takes_wild):
            games = listed(game.name for game in GAMES.values() if game.takes_wild)
            raise Refusal("Wild cards can be named in {games}, not in {game}.", games=games, game=offer.name)
        if len(self.wild) > MOST_WILD_RANKS:
            raise Refusal(
                "At most {most_wild_ranks} ranks can be wild, not {count}.",
                most_wild_ranks=MOST_WILD_RANKS,
                count=len(self.wild),
            )

    def __str__(self) -> str:
        name = self.mix.name if self.mix else str(self.variants[0])
        return f"{name}, {wild_name(self.wild)}" if self.wild else name

    @property
    def mix(self) -> Mix | None:
        return MIXES.get(self.game)

    @property
    def variants(self) -> list[Variant]:
        """Everything that may be dealt. The first is dealt first."""
        if not (mix := self.mix):
            return [Variant(self.game, self.betting or GAMES[self.game].bettings[0])]
        allowed = (self.betting,) if self.betting else mix.bettings
        return [Variant(key, betting) for key in mix.games for betting in GAMES[key].bettings if betting in allowed]

    @property
    def names_bets(self) -> bool:
        """Whether stakes name the limit bets, and not the blinds."""
        return self.mix is not None or self.variants[0].betting == "limit"

    def big_blind(self, stakes: Stakes) -> int:
        """In stud, the small bet stands in for it."""
        return stakes.low if self.names_bets else stakes.high

    def smallest_chip(self, stakes: Stakes) -> int:
        antes = {self._ante(GAMES[variant.game], stakes) for variant in self.variants}
        return gcd(CHIP, stakes.low, stakes.high, self._small_blind(stakes), *antes)

    def rules(self, stakes: Stakes, variant: Variant | None = None, wild: tuple[int, ...] = ()) -> Rules:
        """`wild` is the dealer's choice for one hand."""
        variant = variant or self.variants[0]
        game = GAMES[variant.game]
        small, big = self._small_blind(stakes), self.big_blind(stakes)
        return Rules(
            variant,
            small_bet=big,
            big_bet=stakes.high if variant.betting == "limit" else big,
            small_blind=0 if game.is_stud else small,
            big_blind=0 if game.is_stud else big,
            ante=self._ante(game, stakes),
            bring_in=small if game.is_stud else 0,
            chip=self.smallest_chip(stakes),
            house=self.house,
            raises_end_after=RAISES_END_AFTER,
            wild=(wild or self.wild) if game.takes_wild else (),
            muck=self.extras.muck,
            big_blind_ante=stakes.big_blind_ante and bool(stakes.ante) and not game.is_stud,
        )

    def _small_blind(self, stakes: Stakes) -> int:
        if not self.names_bets:
            return stakes.low
        half = stakes.low // 2
        return round_down(half) if half >= CHIP else max(half, 1)

    @staticmethod
    def _ante(game: Game, stakes: Stakes) -> int:
        if stakes.ante is not None and not (stakes.big_blind_ante and game.is_stud):
            return stakes.ante
        return max(stakes.low // 10, 1) if game.is_stud else 0


@dataclass(frozen=True)
class Setup:
    """How a hand begins. Players are in order from the button's left; in stud, from the first seat."""

    rules: Rules
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    big_blind: int = 1  # Who posts it. The betting opens on their left.
    dead_antes: bool = False  # All antes go to the main pot, as a big-blind ante does.
    dead_blinds: tuple[int, ...] = ()  # One for each player, or none. They count toward no call.
    straddler: int | None = None  # Their straddle is in `blinds`, and the betting opens on their left instead.
    bomb: bool = False  # The first street is not bet.

    @classmethod
    def with_blinds(
        cls,
        rules: Rules,
        stacks: tuple[int, ...],
        blinds: tuple[int, ...],
        big_blind: int,
        dead_blinds: tuple[int, ...] = (),
    ) -> "Setup":
        """With the antes that the rules ask for."""
        antes = [0 if rules.big_blind_ante else rules.ante] * len(stacks)
        if rules.big_blind_ante:  # A short stack posts the blind first.
            antes[big_blind] = min(rules.ante, max(0, stacks[big_blind] - blinds[big_blind]))
        return cls(rules, stacks, tuple(antes), blinds, big_blind, rules.big_blind_ante, dead_blinds)

    @classmethod
    def usual(cls, rules: Rules, stacks: tuple[int, ...]) -> "Setup":
        """A hand with no dead or missed blind."""
        count = len(stacks)
        if count == 2:
            return cls.with_blinds(rules, stacks, (rules.big_blind, rules.small_blind), big_blind=0)
        blinds = (rules.small_blind, rules.big_blind) + (0,) * (count - 2)
        return cls.with_blinds(rules, stacks, blinds, big_blind=1)

    @classmethod
    def bomb_pot(cls, rules: Rules, stacks: tuple[int, ...]) -> "Setup":
        return cls(rules, stacks, (2 * rules.big_blind,) * len(stacks), (0,) * len(stacks), bomb=True)

    @property
    def may_straddle(self) -> int | None:
        """Who could, if anybody: it takes the chips to post it in full."""
        count = len(self.stacks)
        if self.rules.variant.betting == "limit" or count < 3 or self.bomb:
            return None
        index = (self.big_blind + 1) % count
        forced = self.antes[index] + (self.dead_blinds[index] if self.dead_blinds else 0)
        return index if self.stacks[index] - forced >= 2 * self.rules.big_blind else None

    def straddled(self) -> "Setup":
        index = self.may_straddle
        assert index is not None
        blinds = (*self.blinds[:index], 2 * self.rules.big_blind, *self.blinds[index + 1 :])
        return replace(self, blinds=blinds, straddler=index)
