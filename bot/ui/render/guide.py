"""`/help` and `/rules`, told from the same data that the engine plays by."""

import discord

from bot.engine.cards import BY_CODE
from bot.engine.games import GAMES, OFFERED, Betting, Game, Mix, Street
from bot.engine.ranking import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, Ranking
from bot.engine.rules import Format, HouseRules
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
`/stats` shows how you play, and `/hand` any hand again.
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
}
_BETTING: dict[Betting, str] = {
    "limit": "bets and raises are a fixed size: the small bet, and later the big bet.",
    "pot-limit": "bet from the big blind up to the size of the pot. A raise is at least the last one.",
    "no-limit": "bet from the big blind up to all your chips. A raise is at least the last one.",
}


def rules(format: Format) -> Message:
    """In an embed, which holds twice what a message does."""
    return Message(embed=discord.Embed(title=OFFERED[format.game].name, description=_rules_text(format)))


def _rules_text(format: Format) -> str:
    lines = _mix(format.mix) if format.mix else _game(GAMES[format.game], format)
    bettings = [format.betting] if format.betting else list(OFFERED[format.game].bettings)
    lines += [f"**{betting.capitalize()}**: {_BETTING[betting]}" for betting in bettings]
    if "limit" in bettings:
        lines.append(_house(format.house, may_lift=format.mix is not None or not GAMES[format.game].has_draws))
    games = [GAMES[key] for key in (format.mix.games if format.mix else [format.game])]
    rankings = (HIGH,) if format.mix else games[0].rankings
    if not all(game.is_stud for game in games):
        lines.append(_BUTTON)
    lines += [_ANTE, *([_KICKER] if HIGH in rankings else []), _SHUFFLE]
    return "\n".join([*lines, *(line for ranking in rankings for line in _examples(ranking))])


def _examples(ranking: Ranking) -> list[str]:
    """The engine puts them in order, so that they cannot disagree with it."""
    hands = {name: [BY_CODE[code] for code in codes.split()] for name, codes in _EXAMPLES[ranking].items()}
    best_first = sorted(hands, key=lambda name: -ranking.score(hands[name]))
    heading = "Poker hands, highest first" if ranking is HIGH else "Low hands, best first: the top card counts first"
    return [f"**{heading}**", *(f"-# {name}: {text.cards(hands[name])}" for name in best_first)]


def _mix(mix: Mix) -> list[str]:
    how = "The button picks each hand's game from" if mix.button_picks else "The game changes each orbit, through"
    games = ", ".join(GAMES[key].name for key in mix.games)
    return [f"{how}: {games}. The stakes name the limit bets. `/rules` explains each game."]


def _game(game: Game, format: Format) -> list[str]:
    start = (
        "Everybody antes. The worst up card must bring it in with a small bet; later, the best showing hand acts first."
        if game.is_stud
        else "The two players left of the button post the blinds, which are forced bets."
    )
    limit = (format.betting or game.bettings[0]) == "limit"
    lines = [f"For 2 to {game.max_seats} players. {start}"]
    lines += [f"{number}. {_street(street, limit)}" for number, street in enumerate(game.streets, start=1)]
    if game.hole_cards_used:
        lines.append(f"Your hand is exactly {game.hole_cards_used} of your own cards and the rest from the board.")
    elif game.board_size:
        lines.append("Your hand is any five of your own cards and the board.")
    return [*lines, " ".join(ranking.explained for ranking in game.rankings)]


def _street(street: Street, limit: bool) -> str:
    dealt = [f"{text.count(n, 'card')} {how}" for n, how in ((street.down, "face down"), (street.up, "face up")) if n]
    what = f"each player gets {' and '.join(dealt)}"
    if street.board:
        what = f"the board, which everybody shares, gets {text.count(street.board, 'card')}"
    elif street.draw:
        what = "each player may throw any cards and get new ones"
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
