"""`/help` and `/rules`, told from the same data that the engine plays by."""

import discord

from bot.engine.cards import BY_CODE, DECK, RANK_NAMES, rank_of
from bot.engine.games import GAMES, OFFERED, Betting, Game, Mix, Street
from bot.engine.hand_names import wild_name
from bot.engine.ranking import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, SHORT_DECK, Ranking
from bot.engine.rules import MOST_WILD_RANKS, Extras, Format, HouseRules, Variant
from bot.ui.message import Message
from bot.ui.render import text

HELP = """\
**1.** Type `/poker open` (alone? add `computers:3`). Friends press **Join**, then anyone presses **Deal**.
**2.** Your cards come by DM, and **My cards** shows them to you alone.
**3.** On your turn press **Fold** to give up, **Check** or **Call** to stay in, or **Bet** or **Raise** to put in more.
**4.** The best hand, or the last player left, wins the pot. `/rules` explains each game and ranks the hands.
**5.** Chips are for play and keep overnight: see `/chips balance` and `/standings`. **Leave** cashes you out.
**More**
`/tournament create` plays until one player has all the chips (alone? add `computers:8`).
With computers it is only practice, and on your turn **My cards** has a **Hint**.
`/stats` shows your play and luck, `/hand` any hand again, and `/hands` sends yours as a file.
`/preferences` sets your DMs and pings.
`/privacy show` says what is stored, and how to delete it."""

_SHUFFLE = (
    "**The shuffle**: every hand has a fresh deck, shuffled by the operating system's secure random numbers. "
    "Every order is as likely as any other, and no command shows or changes it."
)
_BUTTON = "**The button** (D) marks the dealer. It moves left after each hand, and acts last after the first round."
_ANTE = "**An ante** is a small bet that everybody pays before the cards. It does not count towards a call."
_KICKER = "**A kicker** is a side card that breaks a tie: with a pair of aces each, A-Q beats A-J."

_HIGH_HANDS = {
    "Straight flush": "9h 8h 7h 6h 5h",
    "Four of a kind": "Qc Qd Qh Qs 3d",
    "Full house": "Kc Kd Kh 4s 4d",
    "Flush": "Ad Jd 8d 5d 2d",
    "Straight": "Tc 9d 8h 7s 6c",
    "Three of a kind": "7c 7d 7h Ks 2c",
    "Two pair": "Jc Jd 5h 5s Ac",
    "Pair": "Tc Td Kh 6s 3c",
    "High card": "Ac Qd 9h 5s 3c",
}
_EXAMPLES: dict[Ranking, dict[str, str]] = {
    HIGH: _HIGH_HANDS,
    DEUCE_TO_SEVEN: {
        "The best": "7c 5d 4h 3s 2c",
        "Eight-six": "8c 6d 5h 4s 2c",
        "Eight-seven": "8c 7d 4h 3s 2c",
        "Ace high": "Ac 5d 4h 3s 2c",
        "A pair": "2c 2d 5h 4s 3c",
        "A straight": "7c 6d 5h 4s 3c",
    },
    ACE_TO_FIVE: {
        "The best": "5c 4d 3h 2s Ac",
        "Seven-five": "7c 5d 4h 3s 2c",
        "Seven-six": "7c 6d 3h 2s Ac",
        "King high": "Kc Qd Jh Ts 9c",
        "A pair": "Ac Ad 4h 3s 2c",
    },
    EIGHT_OR_BETTER: {
        "The best": "5c 4d 3h 2s Ac",
        "Seven-five": "7c 5d 4h 3s 2c",
        "Seven-six": "7c 6d 3h 2s Ac",
        "The worst that counts": "8c 7d 6h 5s 4c",
        "No low": "9c 4d 3h 2s Ac",
    },
    SHORT_DECK: {
        "Straight flush": "Th 9h 8h 7h 6h",
        "Four of a kind": "Qc Qd Qh Qs 7d",
        "Flush": "Ad Jd 9d 8d 6d",
        "Full house": "Kc Kd Kh 8s 8d",
        "Straight": "Jc Td 9h 8s 7c",
        "The lowest straight": "9c 8d 7h 6s Ac",
        "Three of a kind": "7c 7d 7h Ks 9c",
        "Two pair": "Jc Jd 6h 6s Ac",
        "Pair": "Tc Td Kh 8s 6c",
        "High card": "Ac Qd 9h 8s 6c",
    },
    BADUGI: {
        "The best": "4c 3d 2h As",
        "An eight-six badugi": "8c 6d 3h 2s",
        "The worst badugi": "Kc Qd Jh Ts",
        "Three cards, as two share a suit": "4c 3c 2h As",
        "Three cards, as two share a rank": "5c 5d 2h As",
        "Two cards": "7h 6s 2h As",
    },
}
_HEADINGS = {HIGH: "Poker hands, highest first", SHORT_DECK: "Hands, highest first"}
_BETTING: dict[Betting, str] = {
    "limit": "bets and raises are a fixed size: the small bet, and later the big bet.",
    "pot-limit": "bet from the big blind up to the size of the pot. A raise is at least the last one.",
    "no-limit": "bet from the big blind up to all your chips. A raise is at least the last one.",
}


def rules(format: Format) -> Message:
    """In an embed, which holds twice what a message does."""
    return Message(embed=discord.Embed(title=OFFERED[format.game].name, description=_rules_text(format)))


def _rules_text(format: Format) -> str:
    games = [GAMES[key].with_wild(format.wild) for key in dict.fromkeys(variant.game for variant in format.variants)]
    lines = _mix(format.mix, games) if format.mix else _game(games[0], format)
    bettings = [format.betting] if format.betting else list(OFFERED[format.game].bettings)
    lines += [f"**{betting.capitalize()}**: {_BETTING[betting]}" for betting in bettings]
    if "limit" in bettings:
        lines.append(_house(format.house, may_lift=format.mix is not None or not games[0].has_draws))
    lines += _options(format.extras, format.variants)
    is_wild = not format.mix and bool(games[0].wild)
    rankings = (HIGH,) if format.mix or is_wild else games[0].rankings
    if not all(game.is_stud for game in games):
        lines.append(_BUTTON)
    lines += [_ANTE, *([_KICKER] if HIGH in rankings else []), _SHUFFLE]
    for ranking in rankings:
        lines.append(f"**{_HEADINGS.get(ranking, 'Low hands, best first: the top card counts first')}**")
        if is_wild:
            lines.append("-# Five of a kind: four sevens, say, and a wild card")
        lines += _examples(ranking)
    return "\n".join(lines)


def _examples(ranking: Ranking) -> list[str]:
    """The engine puts them in order, so that they cannot disagree with it."""
    hands = {name: [BY_CODE[code] for code in codes.split()] for name, codes in _EXAMPLES[ranking].items()}
    best_first = sorted(hands, key=lambda name: -ranking.score(hands[name]))
    return [f"-# {name}: {text.cards(hands[name])}" for name in best_first]


def _mix(mix: Mix, games: list[Game]) -> list[str]:
    how = "The button picks each hand's game from these" if mix.button_picks else "The game changes each orbit"
    lines = [f"{how}:", *(f"-# **{game.name}**: {game.blurb}" for game in games)]
    if mix.button_picks and (wild := [game.name for game in games if game.takes_wild]):
        lines.append(f"The button may also name up to {MOST_WILD_RANKS} wild ranks in: {', '.join(wild)}.")
    return [*lines, "The stakes name the limit bets. `/rules` explains each game."]


def _game(game: Game, format: Format) -> list[str]:
    start = (
        "Everybody antes. The worst up card must bring it in with a small bet; later, the best showing hand acts first."
        if game.is_stud
        else "The two players left of the button post the blinds, which are forced bets."
    )
    limit = (format.betting or game.bettings[0]) == "limit"
    lines = [f"For 2 to {game.max_seats} players. {start}"]
    if game.deck != DECK:
        lines.append(f"The deck has {len(game.deck)} cards: none is below a {RANK_NAMES[rank_of(min(game.deck))]}.")
    lines += [f"{number}. {_street(street, limit)}" for number, street in enumerate(game.streets, start=1)]
    if game.hole_cards_used:
        lines.append(f"Your hand is exactly {game.hole_cards_used} of your own cards and the rest from the board.")
    elif game.board_size:
        lines.append("Your hand is any five of your own cards and the board.")
    return [*lines, *_special_cards(game), " ".join(ranking.explained for ranking in game.rankings)]


def _special_cards(game: Game) -> list[str]:
    lines = []
    if game.wild:
        bring_in = " For the bring-in, cards count as printed." if game.is_stud else ""
        lines.append(f"**{wild_name(game.wild).capitalize()}.**{bring_in}")
    if game.followed is not None:
        card = RANK_NAMES[game.followed]
        lines.append(
            f"The next card dealt face up after a face-up {card} makes every card of its rank wild too. "
            f"A new face-up {card} ends that, and the card after her takes over, if there is one."
        )
    if game.bonus is not None:
        lines.append(f"A {RANK_NAMES[game.bonus]} dealt face up earns one more card face down, free.")
    return lines


def _options(extras: Extras, variants: list[Variant]) -> list[str]:
    """Those that are on, and that suit a game here."""
    games = [GAMES[variant.game] for variant in variants]
    has_board = any(game.board_size for game in games)
    lines = []
    if extras.muck:
        lines.append(
            "**Mucking**: the last to bet or raise shows first. After that, a hand that cannot win is thrown away "
            "unseen. If anybody is all in, everybody shows."
        )
    if extras.straddle and any(variant.betting != "limit" for variant in variants):
        lines.append(
            "**Straddle**: in pot-limit and no-limit with three or more players, whoever is left of the big blind "
            "may post two big blinds before the deal, and then acts last in the first round."
        )
    if extras.bomb_every and has_board:
        lines.append(
            f"**Bomb pots**: once in {text.count(extras.bomb_every, 'hand')} with a board, everybody antes two big "
            "blinds, nobody posts a blind, and the betting starts on the flop."
        )
    if extras.run_twice and has_board:
        lines.append(
            "**Running it twice**: players who are all in with board cards to come may agree to two boards, "
            "each for half of the pot."
        )
    return lines


def _street(street: Street, limit: bool) -> str:
    dealt = [f"{text.count(n, 'card')} {how}" for n, how in ((street.down, "face down"), (street.up, "face up")) if n]
    what = f"each player gets {' and '.join(dealt)}"
    if street.board:
        what = f"the board, which everybody shares, gets {text.count(street.board, 'card')}"
    elif street.draw:
        what = "each player may throw any cards and get new ones"
    if street.throw:
        what = f"each player throws away {text.count(street.throw, 'card')} and gets none back, and {what}"
    return f"**{street.name}**: {what}; then betting" + (" (big bets)." if limit and street.big_bet else ".")


def _house(house: HouseRules, may_lift: bool) -> str:
    cap = f"a round is capped at {house.cap} bets" if house.cap else "there is no cap on raises"
    if house.cap and house.cap_lifts and may_lift:
        cap += ", unless only two players are left (never in draw games)"
    short = {
        "complete": "An all-in for less than a bet cannot be raised, but can be completed to a full bet.",
        "half-bet": "An all-in for half a bet or more counts as a full bet.",
    }[house.short_all_in]
    return f"**House rules in limit**: {cap}. {short}"
