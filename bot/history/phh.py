"""The fields of a PHH hand, and the setup that they describe."""

import re
from decimal import Decimal
from math import gcd
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from bot.engine.cards import RANKS
from bot.engine.chips import CHIP
from bot.engine.games import GAMES, Betting, Game
from bot.engine.refusal import Refusal, quote
from bot.engine.rules import MOST_WILD_RANKS, RAISES_END_AFTER, HouseRules, Rules, Setup, ShortAllIn, Variant

LETTERS: dict[Betting, str] = {"limit": "F", "pot-limit": "P", "no-limit": "N"}
VARIANTS = {
    letter + game.code: Variant(game.key, betting)
    for game in GAMES.values()
    for betting, letter in LETTERS.items()
    if betting == "limit" or not game.is_stud
}
MOST_ACTIONS = RAISES_END_AFTER + 1_000  # With nobody raising, a hand ends well within the thousand.
MOST_ENTRIES = 100  # In any other list.
LARGEST = 10**15
UNKNOWN_STACK = LARGEST * CHIP * 2_000  # Stands in for `inf`: no hand can use it up.


def hundredths(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or Decimal(value).is_nan():
        raise ValueError("must be a number")
    exact = Decimal(value)
    if exact.copy_abs() > LARGEST:
        raise ValueError(f"must be at most {LARGEST:,}")
    amount = round(exact * CHIP)
    # Programs that count in floats write 0.30000000000000004.
    if abs(exact * CHIP - amount) > Decimal("1e-6"):
        raise ValueError("must be exact to a hundredth")
    return amount


def number(amount: int) -> int | Decimal:
    return Decimal(amount) / CHIP if amount % CHIP else amount // CHIP


def _stack(value: object) -> int:
    return UNKNOWN_STACK if value == Decimal("inf") else hundredths(value)


def _ranks(value: object) -> tuple[int, ...]:
    letters = re.sub(r"[\s,]", "", str(value)).upper().replace("10", "T")
    ranks = tuple(RANKS.find(letter) for letter in dict.fromkeys(letters))
    if -1 in ranks or len(ranks) > MOST_WILD_RANKS:
        raise ValueError(f'must name at most {MOST_WILD_RANKS} ranks, such as "39" or "TJ"')
    return ranks


Amount = Annotated[int, BeforeValidator(hundredths)]
Size = Annotated[Amount, Field(gt=0)]
Stack = Annotated[int, BeforeValidator(_stack)]
_Entry = TypeVar("_Entry")
PerPlayer = Annotated[list[_Entry], Field(max_length=MOST_ENTRIES)]


class History(BaseModel, coerce_numbers_to_str=True):
    variant: str
    antes: PerPlayer[Annotated[Amount, Field(ge=0)]]
    starting_stacks: PerPlayer[Annotated[Stack, Field(gt=0)]]
    actions: list[str] = Field(max_length=MOST_ACTIONS)
    blinds_or_straddles: PerPlayer[Amount] | None = None  # A negative one is a live blind posted out of turn.
    bring_in: Size | None = None
    small_bet: Size | None = None
    big_bet: Size | None = None
    min_bet: Size | None = None
    ante_trimming_status: bool = False
    finishing_stacks: PerPlayer[Stack] | None = None
    players: PerPlayer[str] | None = None
    cap: int = Field(0, ge=0, alias="_cap")
    cap_lifts: bool = Field(False, alias="_cap_lifts")
    short_all_in: ShortAllIn = Field("half-bet", alias="_short_all_in")
    chip: Size | None = Field(None, alias="_chip")
    dead_blinds: PerPlayer[Annotated[Amount, Field(ge=0)]] = Field([], alias="_dead_blinds")  # Counted in `antes`.
    posts: PerPlayer[Annotated[Amount, Field(ge=0)]] = Field([], alias="_posts")  # Live blinds posted out of turn.
    lost_posts: PerPlayer[Annotated[Amount, Field(ge=0)]] = Field([], alias="_lost_posts")  # Counted in `antes`.
    forfeits: PerPlayer[int] = Field([], alias="_forfeits")  # Which actions, from 1, are folds out of turn.
    halt: int | None = Field(None, alias="_halt")  # At which action, from 1, it is settled as it stands.
    wild: Annotated[tuple[int, ...], BeforeValidator(_ranks)] = Field((), alias="_wild")
    big_blind_ante: Size | None = Field(None, alias="_big_blind_ante")  # In full. `antes` has what was paid.
    bomb: bool = Field(False, alias="_bomb")
    straddler: int | None = Field(None, alias="_straddler")  # From 1.
    runs: int = Field(1, ge=1, le=2, alias="_runs")

    @classmethod
    def read(cls, fields: Any) -> "History":
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            if not first["loc"]:
                raise Refusal("A .phhs file holds only hands, each under a heading such as [1].") from None
            if first["type"] == "missing":
                why = "is missing"
            elif first["type"] == "too_long":
                why = f"is over the limit: it can have at most {first['ctx']['max_length']:,} entries"
            else:
                why = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
            raise Refusal(f"The field `{first['loc'][0]}` {why}.") from None

    def setup(self) -> Setup:
        variant = VARIANTS.get(self.variant)
        if variant is None:
            raise Refusal(f"The variant {quote(self.variant)} is not a game that homegame deals.")
        game, count = GAMES[variant.game], len(self.starting_stacks)
        # Other rooms seat more than we do, and some burn no cards.
        most = max(game.max_seats, (len(game.deck) - game.board_size) // game.hand_size)
        if not 2 <= count <= most:
            raise Refusal(f"{game.name} is for 2 to {most} players, not {count}.")
        for name in ("antes", "blinds_or_straddles", "finishing_stacks", "players"):
            if (values := getattr(self, name)) is not None and len(values) != count:
                raise Refusal(f"The field `{name}` has {len(values)} entries for {count} players.")
        antes, dead_blinds = self._antes_alone(), self.dead_blinds
        blinds = [0] * count if game.is_stud else self._blinds()
        self._check_options(game, blinds)
        straddler = None if self.straddler is None else self.straddler - 1
        in_turn = [0 if index == straddler else blind for index, blind in enumerate(blinds)]
        sizes = ("small_bet", "big_bet") if variant.betting == "limit" else ("min_bet", "min_bet")
        small_bet, big_bet = map(self._needed, sizes)
        bring_in = self._needed("bring_in") if game.is_stud else 0
        # The smallest chip is the largest that could make up every amount that the history states.
        stated = [*antes, *dead_blinds, *blinds, *self.starting_stacks, *(self.finishing_stacks or ())]
        rules = Rules(
            variant,
            small_bet,
            big_bet,
            small_blind=abs(blinds[0]) if in_turn[1] > 0 else 0,
            big_blind=blinds[1] if in_turn[1] > 0 else abs(blinds[0]),
            ante=self.big_blind_ante or min(antes),
            bring_in=bring_in,
            chip=self.chip or gcd(CHIP, small_bet, big_bet, bring_in, *stated),
            house=HouseRules(self.cap, self.cap_lifts, self.short_all_in),
            wild=self.wild if game.takes_wild else (),
            big_blind_ante=bool(self.big_blind_ante),
        )
        big_blind = max(range(count), key=lambda index: (in_turn[index], index))
        blinds = [abs(blind) for blind in blinds]
        if count == 2:
            antes, blinds, dead_blinds, big_blind = antes[::-1], blinds[::-1], dead_blinds[::-1], 1 - big_blind
        stacks = tuple(self.starting_stacks)
        dead_antes = rules.big_blind_ante or not (self.ante_trimming_status or dead_blinds or self.lost_posts)
        forced = tuple(antes), tuple(blinds), big_blind, dead_antes, tuple(dead_blinds)
        return Setup(rules, stacks, *forced, straddler, self.bomb)

    def _check_options(self, game: Game, blinds: list[int]) -> None:
        if not game.takes_wild and not set(self.wild) <= set(game.wild):
            raise Refusal(f"The field `_wild` cannot name wild cards in {game.name}.")
        if self.bomb and (any(blinds) or not game.board_size):
            raise Refusal("The field `_bomb` is for a game with a board, and blinds of 0.")
        if self.runs > 1 and not game.board_size:
            raise Refusal(f"The field `_runs` is for a game with a board, which {game.name} is not.")
        posted = [number for number, blind in enumerate(blinds, start=1) if blind > 0 and len(blinds) > 2]
        if self.straddler is not None and self.straddler not in posted:
            raise Refusal("The field `_straddler` must be the number of a player who straddles, of three or more.")

    def _blinds(self) -> list[int]:
        """One that was posted out of turn is negative."""
        blinds = self._needed("blinds_or_straddles")
        return [-post or blind for blind, post in zip(blinds, self._for_each_player("posts"), strict=True)]

    def _antes_alone(self) -> list[int]:
        antes = self.antes
        for name in ("dead_blinds", "lost_posts"):
            antes = [ante - other for ante, other in zip(antes, self._for_each_player(name), strict=True)]
            if min(antes) < 0:
                raise Refusal(f"The field `_{name}` has an amount that `antes` does not include.")
        return antes

    def _for_each_player(self, name: str) -> list[int]:
        count = len(self.starting_stacks)
        amounts: list[int] = getattr(self, name) or [0] * count
        if len(amounts) != count:
            raise Refusal(f"The field `_{name}` has {len(amounts)} entries for {count} players.")
        return amounts

    def _needed(self, name: str) -> Any:
        if (value := getattr(self, name)) is None:
            raise Refusal(f"The field `{name}` is missing, and {self.variant} needs it.")
        return value
