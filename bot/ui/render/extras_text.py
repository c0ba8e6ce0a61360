"""A table's options in words, with their buttons."""

from bot.engine.chips import chips
from bot.engine.rules import Extras, Format
from bot.game.table.cash import MustBring
from bot.services.common.people import Person
from bot.services.views.table import HandView, TableView
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import text

_NAMED_AT_MOST = 3


def names(extras: Extras) -> list[str]:
    """Those that are on."""
    often = "hand" if extras.bomb_every == 1 else f"{text.ordinal(extras.bomb_every)} hand"
    options = {
        "losers muck": extras.muck,
        "straddles": extras.straddle,
        "run it twice": extras.run_twice,
        f"a bomb pot every {often}": extras.bomb_every,
    }
    return [name for name, is_on in options.items() if is_on]


def for_a_newcomer(format: Format) -> str:
    """A table that is in play has no room to list them."""
    options = names(format.extras)
    return f" This table's options: {', '.join(options)}." if options else ""


def bringing(more: MustBring, confirmed: str) -> Message:
    return confirmation(f"{more} Sit down with {chips(more.amount)}?", confirmed)


def before_the_deal(view: TableView) -> str:
    """A sentence on the next hand, with a space before it, if there is anything to say."""
    if view.bomb_is_due:
        return " The next game with a board is a **bomb pot**." if view.format.mix else " It will be a **bomb pot**."
    straddle = view.straddle
    if not straddle:
        return ""
    if len(straddle.who_may) > 1:
        return f" {_few(straddle.who_will)} will straddle if left of the big blind." if straddle.who_will else ""
    condition = ", if the game allows" if view.format.mix else ""
    return f" {_few(straddle.who_may)} {'will' if straddle.who_will else 'may'} straddle{condition}."


def straddle_row(view: TableView, viewer: Person | None = None) -> list[Button]:
    """For one player's panel, or else for the table."""
    straddle = view.straddle
    if not straddle or (viewer and viewer not in straddle.who_may):
        return []
    if viewer in straddle.who_will or straddle.who_will == straddle.who_may:
        return [Button("✓ Straddle", route("straddle", view.id, straddle.deal, "no"), Style.success)]
    return [Button("Straddle", route("straddle", view.id, straddle.deal, "yes"))]


def run_twice_question(view: TableView, deadline: float) -> str:
    ends = f"{text.duration(view.turn_seconds)} to agree, ending {text.moment(deadline)}"
    return f"**Run it twice?** Waiting for {_few(view.to_agree)} · {ends}"


def run_twice_row(view: TableView) -> list[Button]:
    assert view.hand
    return [
        Button("Accept", route("twice", view.id, view.hand.number, "yes"), Style.success),
        Button("Decline", route("twice", view.id, view.hand.number, "no"), Style.danger),
    ]


def shown_late(hand: HandView, user: int) -> Message:
    """For a hand that is no longer on the table."""
    record, index = hand.record, [person.user for person in hand.people].index(user)
    name, cards = text.name(hand.people[index]), text.cards(record.cards(index), record.game.wild)
    if record.holdings[index].folded:
        return Message(f"{name} folded {cards} in hand #{hand.number}.")
    return Message(f"{name} {'lost' if record.mucked(index) else 'won'} hand #{hand.number} holding {cards}.")


def _few(people: tuple[Person, ...]) -> str:
    if len(people) > _NAMED_AT_MOST:
        return text.count(len(people), "player")
    return ", ".join(text.name(person, text.SHORT_NAME) for person in people)
