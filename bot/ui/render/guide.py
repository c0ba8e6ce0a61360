"""The pages of `/rules`, told from the same data that the engine plays by."""

from bot.engine.cards import DECK, rank_of
from bot.engine.games import GAMES, OFFERED, Betting, Game, Mix, Street
from bot.engine.hand_names import rank_name, wild_name
from bot.engine.ranking import HIGH, Ranking
from bot.engine.rules import MOST_WILD_RANKS, Extras, Format, HouseRules, Variant
from bot.ui.message import Button, Message, route
from bot.ui.pictures.hand_ranks import Example
from bot.ui.render import hand_ranks
from bot.words import N_, _, capitalised, listed, ngettext

HANDS, LOW_HANDS, DEAL, BETTING, TERMS = "hands", "low", "deal", "betting", "terms"

_BETTING: dict[Betting, str] = {
    "limit": N_("**Limit**: bets and raises are a fixed size: the small bet, and later the big bet."),
    "pot-limit": N_(
        "**Pot-limit**: bet from the big blind up to the size of the pot. A raise is at least the last one."
    ),
    "no-limit": N_("**No-limit**: bet from the big blind up to all your chips. A raise is at least the last one."),
}


def page(format: Format, name: str, pictured: bool = False) -> Message:
    """With `pictured`, the hands are left to a picture."""
    examples = examples_on(format, name)
    if examples:
        lines = [*_how_to_win(format, name), *([] if pictured else hand_ranks.lines(examples))]
    else:
        lines = {DEAL: _deal, BETTING: _betting}.get(name, _terms)(format)
    labels = {HANDS: _("How to win"), LOW_HANDS: _("Low hands"), DEAL: _("The deal")}
    labels |= {BETTING: _("Betting"), TERMS: _("Terms")}
    if len(_rankings(format)) == 1:
        del labels[LOW_HANDS]
    buttons = [Button(label, route("rules", format.game, each)) for each, label in labels.items() if each != name]
    return Message("\n".join([f"**{OFFERED[format.game].name}**", *lines]), [buttons])


def examples_on(format: Format, name: str) -> tuple[Example, ...]:
    if name not in (HANDS, LOW_HANDS):
        return ()
    ranking = _rankings(format)[0 if name == HANDS else -1]
    return hand_ranks.examples(ranking, () if format.mix else _games(format)[0].wild)


def _games(format: Format) -> list[Game]:
    return [GAMES[key].with_wild(format.wild) for key in dict.fromkeys(variant.game for variant in format.variants)]


def _rankings(format: Format) -> tuple[Ranking, ...]:
    """Wild cards aside."""
    game = _games(format)[0]
    return (HIGH,) if format.mix or game.wild else game.rankings


# How to win


def _how_to_win(format: Format, name: str) -> list[str]:
    game = _games(format)[0]
    if name == LOW_HANDS:
        return [_(game.rankings[-1].explained)]
    win = _("Win the pot with the best hand at the end, or by betting so that everybody else folds.")
    if format.mix:
        return [win, _("The game changes, and **The deal** lists them. Most rank hands like this, best first:")]
    lines = [win]
    if game.hole_cards_used:
        lines.append(
            _("Your hand is exactly {n} of your own cards and the rest from the board.", n=game.hole_cards_used)
        )
    elif game.board_size:
        lines.append(_("Your hand is any five of your own cards and the board, which everybody shares."))
    if game.wild:
        lines.append(f"**{capitalised(wild_name(game.wild))}.**")
    lines += [_(ranking.explained) for ranking in game.rankings if ranking is not HIGH]
    if game.wild:
        return [*lines, _("The hands, best first. Only the first example counts a card as wild:")]
    return [*lines, _("The hands, best first:")]


# The deal


def _deal(format: Format) -> list[str]:
    games = _games(format)
    return _mix(format.mix, games) if format.mix else _game(games[0], format)


def _mix(mix: Mix, games: list[Game]) -> list[str]:
    how = _("The button picks each hand's game from these:") if mix.button_picks else _("The game changes each orbit:")
    lines = [how, *(f"-# **{game.name}**: {_(game.blurb)}" for game in games)]
    if mix.button_picks and (wild := [game.name for game in games if game.takes_wild]):
        lines.append(
            _("The button may also name up to {n} wild ranks in {games}.", n=MOST_WILD_RANKS, games=listed(wild))
        )
    return [*lines, _("The stakes name the limit bets. `/rules` explains each game.")]


def _game(game: Game, format: Format) -> list[str]:
    lines = [_("For 2 to {n} players.", n=game.max_seats)]
    if game.is_stud:
        lines.append(
            _(
                "Everybody antes. The worst up card must bring it in with a small bet; "
                "later, the best showing hand acts first."
            )
        )
    else:
        lines.append(_("The two players left of the button post the blinds, which are forced bets."))
    if game.deck != DECK:
        lowest = rank_name(rank_of(min(game.deck)))
        lines.append(_("The deck has {n} cards: none is below a {rank}.", n=len(game.deck), rank=lowest))
    is_limit = (format.betting or game.bettings[0]) == "limit"
    lines += [f"{number}. {_street(street, is_limit)}" for number, street in enumerate(game.streets, start=1)]
    return [*lines, *_special_cards(game)]


def _street(street: Street, is_limit: bool) -> str:
    steps = [
        ngettext(
            "Each player throws away {n} card, and gets none back.",
            "Each player throws away {n} cards, and gets none back.",
            street.throw,
        )
        if street.throw
        else "",
        ngettext("Each player gets {n} card face down.", "Each player gets {n} cards face down.", street.down)
        if street.down
        else "",
        ngettext("Each player gets {n} card face up.", "Each player gets {n} cards face up.", street.up)
        if street.up
        else "",
        ngettext("The board gets {n} card.", "The board gets {n} cards.", street.board) if street.board else "",
        _("Each player may throw any cards and get new ones.") if street.draw else "",
        _("Then comes betting, with big bets.") if is_limit and street.big_bet else _("Then comes betting."),
    ]
    return f"**{_(street.name)}**: {' '.join(filter(None, steps))}"


def _special_cards(game: Game) -> list[str]:
    lines = []
    if game.wild and game.is_stud:
        lines.append(_("For the bring-in, wild cards count as printed."))
    if game.followed is not None:
        lines.append(
            _(
                "The next card dealt face up after a face-up {rank} makes every card of its rank wild too. "
                "A new face-up {rank} ends that, and the card after her takes over, if there is one.",
                rank=rank_name(game.followed),
            )
        )
    if game.bonus is not None:
        lines.append(_("A {rank} dealt face up earns one more card face down, free.", rank=rank_name(game.bonus)))
    return lines


# Betting and terms


def _betting(format: Format) -> list[str]:
    bettings = [format.betting] if format.betting else list(OFFERED[format.game].bettings)
    lines = [
        _("On your turn, press one of these."),
        _("**Fold** gives up the hand, and what you have put in."),
        _("**Check** stays in for nothing, if nobody has bet."),
        _("**Call** stays in by matching the bet."),
        _("**Bet** or **Raise** puts in more, which the others must match or fold."),
        "",
        *(_(_BETTING[betting]) for betting in bettings),
    ]
    if "limit" in bettings:
        lines.append(_house(format.house, may_lift=format.mix is not None or not _games(format)[0].has_draws))
    return lines


def _house(house: HouseRules, may_lift: bool) -> str:
    if not house.cap:
        cap = _("**House rules in limit**: there is no cap on raises.")
    elif house.cap_lifts and may_lift:
        cap = ngettext(
            "**House rules in limit**: a round is capped at {n} bet, unless only two players are left "
            "(never in draw games).",
            "**House rules in limit**: a round is capped at {n} bets, unless only two players are left "
            "(never in draw games).",
            house.cap,
        )
    else:
        cap = ngettext(
            "**House rules in limit**: a round is capped at {n} bet.",
            "**House rules in limit**: a round is capped at {n} bets.",
            house.cap,
        )
    if house.short_all_in == "complete":
        short = _("An all-in for less than a bet cannot be raised, but can be completed to a full bet.")
    else:
        short = _("An all-in for half a bet or more counts as a full bet.")
    return f"{cap} {short}"


def _terms(format: Format) -> list[str]:
    lines = [_("**The pot** is all that has been bet in this hand.")]
    if not all(game.is_stud for game in _games(format)):
        lines += [
            _(
                "**The button** (D) marks the dealer. It moves left after each hand, "
                "and acts last after the first round."
            ),
            _("**The blinds** are forced bets by the two players left of the button."),
        ]
    lines += [
        _("**An ante** is a small bet that everybody pays before the cards. It does not count towards a call."),
        _("**All in** is to bet all your chips. You stay in, and can win that much from each player."),
    ]
    if HIGH in _rankings(format):
        lines.append(_("**A kicker** is a side card that breaks a tie: with a pair of aces each, A-Q beats A-J."))
    shuffle = _(
        "**The shuffle**: every hand has a fresh deck, shuffled by the operating system's secure random numbers. "
        "Every order is as likely as any other, and no command shows or changes it."
    )
    return [*lines, *_options(format.extras, format.variants), shuffle]


def _options(extras: Extras, variants: list[Variant]) -> list[str]:
    """Those that are on, and that suit a game here."""
    has_board = any(GAMES[variant.game].board_size for variant in variants)
    lines = []
    if extras.muck:
        lines.append(
            _(
                "**Mucking**: the last to bet or raise shows first. After that, a hand that cannot win is thrown away "
                "unseen. If anybody is all in, everybody shows."
            )
        )
    if extras.straddle and any(variant.betting != "limit" for variant in variants):
        lines.append(
            _(
                "**Straddle**: in pot-limit and no-limit with three or more players, whoever is left of the big blind "
                "may post two big blinds before the deal, and then acts last in the first round."
            )
        )
    if extras.bomb_every and has_board:
        lines.append(
            ngettext(
                "**Bomb pots**: once in {n} hand with a board, everybody antes two big blinds, nobody posts a blind, "
                "and the betting starts on the flop.",
                "**Bomb pots**: once in {n} hands with a board, everybody antes two big blinds, nobody posts a blind, "
                "and the betting starts on the flop.",
                extras.bomb_every,
            )
        )
    if extras.run_twice and has_board:
        lines.append(
            _(
                "**Running it twice**: players who are all in with board cards to come may agree to two boards, "
                "each for half of the pot."
            )
        )
    return lines
