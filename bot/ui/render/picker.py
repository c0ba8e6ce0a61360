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


def rows(view: TableView) -> list[Row]:
    return _details(view, view.pick) if view.pick else _games(view)


def _games(view: TableView) -> list[Row]:
    choices = tuple(Choice(_label(view, GAMES[key]), key, about=GAMES[key].blurb) for key in games_of(view.format))
    menu = Menu("Pick the next game", route("pick-game", view.id, view.turn), choices)
    if not view.previous:
        return [[menu]]
    rules = view.rules
    name = f"{rules.variant}, {wild_name(rules.wild)}" if rules.wild else str(rules.variant)
    return [[menu], [Button(f"Again: {name}{_warning(view, rules.game)}", route("same-game", view.id, view.turn))]]


def _label(view: TableView, game: Game) -> str:
    return game.name + _warning(view, game)


def _warning(view: TableView, game: Game) -> str:
    missing = view.would_miss[game.key]
    return f" (leaves out {len(missing)})" if missing else ""


def _details(view: TableView, pick: Pick) -> list[Row]:
    """A betting's button deals, so a game without wild cards takes one more tap."""
    buttons = [
        Button(f"Deal {variant.betting}", route("deal-game", view.id, view.turn, *variant), Style.primary)
        for variant in games_of(view.format)[pick.game]
    ]
    buttons.append(Button("Other game", route("other-game", view.id, view.turn)))
    if not GAMES[pick.game].takes_wild:
        return [buttons]
    ranks = tuple(Choice(wild_name([rank]).capitalize(), str(rank), rank in pick.wild) for rank in range(len(RANKS)))
    wild = Menu("Wild cards: none", route("wild", view.id, view.turn, pick.game), ranks, 0, MOST_WILD_RANKS)
    return [[wild], buttons]


def lines(view: TableView) -> list[str]:
    """The game that is being called, and whom it leaves out. Once it is dealt, they are told for one street."""
    if view.pick:
        game = GAMES[view.pick.game]
        called = f"Next: **{game.name}**" + (f", {wild_name(view.pick.wild)}" if view.pick.wild else "")
        missing = view.would_miss[game.key]
        return [f"{called}. It holds {game.max_seats}, so {_names(missing)} would miss it." if missing else called]
    if view.left_out and view.hand and not view.hand.record.street:
        return [f"-# {_holds(view)}, so this hand skips {_names(view.left_out)}."]
    return []


def why_left_out(view: TableView) -> str:
    return f"{_holds(view)}, so you miss this hand. It costs you nothing, and you keep your seat."


def _holds(view: TableView) -> str:
    return f"{view.rules.game.name} holds {view.rules.game.max_seats} players"


def _names(people: Sequence[Person]) -> str:
    *others, last = [text.name(person, text.SHORT_NAME) for person in people]
    return f"{', '.join(others)} and {last}" if others else last
