"""A table's options in words, with their buttons."""

from bot.engine.chips import chips
from bot.engine.rules import Extras, Format
from bot.game.table.cash import MustBring
from bot.services.common.people import Person
from bot.services.views.table import HandView, TableView
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import text
from bot.words import _, ngettext, ordinal, pgettext

_NAMED_AT_MOST = 3


def names(extras: Extras) -> list[str]:
    """Those that are on."""
    bombs = (
        _("a bomb pot every hand")
        if extras.bomb_every == 1
        else _("a bomb pot every {nth} hand", nth=ordinal(extras.bomb_every))
    )
    options = {
        _("losers muck"): extras.muck,
        _("straddles"): extras.straddle,
        _("run it twice"): extras.run_twice,
        bombs: extras.bomb_every,
    }
    return [name for name, is_on in options.items() if is_on]


def for_a_newcomer(format: Format) -> str:
    """A table that is in play has no room to list them."""
    options = names(format.extras)
    return " " + _("This table's options: {options}.", options=", ".join(options)) if options else ""


def bringing(more: MustBring, confirmed: str) -> Message:
    return confirmation(f"{more} " + _("Sit down with {amount}?", amount=chips(more.amount)), confirmed)


def before_the_deal(view: TableView) -> str:
    """A sentence on the next hand, if there is anything to say."""
    straddle, mix = view.straddle, view.format.mix
    if view.bomb_is_due:
        return _("The next game with a board is a **bomb pot**.") if mix else _("It will be a **bomb pot**.")
    if not straddle:
        return ""
    if len(straddle.who_may) > 1:
        willing = straddle.who_will
        return (
            ngettext(
                "{names} will straddle if left of the big blind.",
                "{names} will straddle if left of the big blind.",
                len(willing),
                names=_few(willing),
            )
            if willing
            else ""
        )
    name = _few(straddle.who_may)
    if straddle.who_will:
        return (
            _("{name} will straddle, if the game allows.", name=name) if mix else _("{name} will straddle.", name=name)
        )
    return _("{name} may straddle, if the game allows.", name=name) if mix else _("{name} may straddle.", name=name)


def straddle_row(view: TableView, viewer: Person | None = None) -> list[Button]:
    """For one player's panel, or else for the table."""
    straddle = view.straddle
    if not straddle or (viewer and viewer not in straddle.who_may):
        return []
    if viewer in straddle.who_will or straddle.who_will == straddle.who_may:
        return [
            Button(
                "✓ " + pgettext("button", "Straddle"), route("straddle", view.id, straddle.deal, "no"), Style.success
            )
        ]
    return [Button(pgettext("button", "Straddle"), route("straddle", view.id, straddle.deal, "yes"))]


def run_twice_question(view: TableView, deadline: float) -> str:
    return _(
        "**Run it twice?** Waiting for {names} · {time} to agree, ending {when}",
        names=_few(view.to_agree),
        time=text.duration(view.turn_seconds),
        when=text.moment(deadline),
    )


def run_twice_row(view: TableView) -> list[Button]:
    assert view.hand
    return [
        Button(pgettext("button", "Accept"), route("twice", view.id, view.hand.number, "yes"), Style.success),
        Button(pgettext("button", "Decline"), route("twice", view.id, view.hand.number, "no"), Style.danger),
    ]


def shown_late(hand: HandView, user: int) -> Message:
    """For a hand that is no longer on the table."""
    record, index = hand.record, [person.user for person in hand.people].index(user)
    name, cards = text.name(hand.people[index]), text.cards(record.cards(index), record.game.wild)
    if record.holdings[index].folded:
        return Message(_("{name} folded {cards} in hand #{number}.", name=name, cards=cards, number=hand.number))
    if record.mucked(index):
        return Message(_("{name} lost hand #{number} holding {cards}.", name=name, number=hand.number, cards=cards))
    return Message(_("{name} won hand #{number} holding {cards}.", name=name, number=hand.number, cards=cards))


def _few(people: tuple[Person, ...]) -> str:
    if len(people) > _NAMED_AT_MOST:
        return ngettext("{n} player", "{n} players", len(people))
    return ", ".join(text.name(person, text.SHORT_NAME) for person in people)
