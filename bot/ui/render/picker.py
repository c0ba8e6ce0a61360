"""Dealer's choice: first the game, then its wild cards and betting. And the words for those whom it leaves out."""

from collections.abc import Sequence

from bot.engine.cards import RANKS
from bot.engine.games import GAMES, Game
from bot.engine.hand_names import wild_name
from bot.engine.rules import MOST_WILD_RANKS
from bot.game.table.picking import games_of
from bot.game.table.state import Pick
from bot.services.common.people import Person
from bot.services.views.table import TableView
from bot.ui.message import Button, Choice, Menu, Row, Style, route
from bot.ui.render import text
from bot.words import N_, _, capitalised, listed, pgettext

_DEAL = {"limit": N_("Deal limit"), "pot-limit": N_("Deal pot-limit"), "no-limit": N_("Deal no-limit")}


def rows(view: TableView) -> list[Row]:
    return _details(view, view.pick) if view.pick else _games(view)


def _games(view: TableView) -> list[Row]:
    choices = tuple(
        Choice(_with_warning(view, GAMES[key], GAMES[key].name), key, about=_(GAMES[key].blurb))
        for key in games_of(view.format)
    )
    menu = Menu(_("Pick the next game"), route("pick-game", view.id, view.turn), choices)
    if not view.previous:
        return [[menu]]
    rules = view.rules
    name = f"{rules.variant}, {wild_name(rules.wild)}" if rules.wild else str(rules.variant)
    return [
        [menu],
        [
            Button(
                _with_warning(view, rules.game, pgettext("button", "Again: {game}", game=name)),
                route("same-game", view.id, view.turn),
            )
        ],
    ]


def _with_warning(view: TableView, game: Game, label: str) -> str:
    missing = len(view.would_miss[game.key])
    return _("{game} (leaves out {count})", game=label, count=missing) if missing else label


def _details(view: TableView, pick: Pick) -> list[Row]:
    """A betting's button deals, so a game without wild cards takes one more tap."""
    buttons = [
        Button(_(_DEAL[variant.betting]), route("deal-game", view.id, view.turn, *variant), Style.primary)
        for variant in games_of(view.format)[pick.game]
    ]
    buttons.append(Button(pgettext("button", "Other game"), route("other-game", view.id, view.turn)))
    if not GAMES[pick.game].takes_wild:
        return [buttons]
    ranks = tuple(Choice(capitalised(wild_name([rank])), str(rank), rank in pick.wild) for rank in range(len(RANKS)))
    wild = Menu(_("Wild cards: none"), route("wild", view.id, view.turn, pick.game), ranks, 0, MOST_WILD_RANKS)
    return [[wild], buttons]


def lines(view: TableView) -> list[str]:
    """The game that is being called, and whom it leaves out. Once it is dealt, they are told for one street."""
    if view.pick:
        game = GAMES[view.pick.game]
        called = _("Next: **{game}**", game=game.name) + (f", {wild_name(view.pick.wild)}" if view.pick.wild else "")
        missing = view.would_miss[game.key]
        return [
            f"{called}. "
            + _("It holds {seats}, so {names} would miss it.", seats=game.max_seats, names=_names(missing))
            if missing
            else called
        ]
    if view.left_out and view.hand and not view.hand.record.street:
        game, names = view.rules.game, _names(view.left_out)
        return [
            "-# "
            + _(
                "{game} holds {seats} players, so this hand skips {names}.",
                game=game.name,
                seats=game.max_seats,
                names=names,
            )
        ]
    return []


def why_left_out(view: TableView) -> str:
    return _(
        "{game} holds {seats} players, so you miss this hand. It costs you nothing, and you keep your seat.",
        game=view.rules.game.name,
        seats=view.rules.game.max_seats,
    )


def _names(people: Sequence[Person]) -> str:
    return listed(text.name(person, text.SHORT_NAME) for person in people)
