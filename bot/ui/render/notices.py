"""Short messages for one player, which hold no hidden card."""

from bot.engine.chips import chips
from bot.game.table.state import SLOW_CLOCK
from bot.history.story import outcome, title
from bot.services.common.people import Person
from bot.services.views.table import HandView, TableView
from bot.ui.message import Message
from bot.ui.render import text
from bot.ui.render.table_text import board_lines
from bot.words import N_, _

NO_DM = N_("I couldn't DM you. Press **My cards** on the table to see your cards.")


def greeting(guild: int, channel: int) -> Message:
    return Message(
        _(
            "Hello! When you are dealt in at [the poker game]({link}) in <#{channel}>, your cards will come "
            "here, without a sound. `/preferences dms:False` in the server turns that off.",
            link=text.link(guild, channel),
            channel=channel,
        )
    )


def whereabouts(view: TableView) -> str:
    """For a DM, which may be about any of a player's tables. One that awaits its thread goes by its lobby."""
    channel = view.channel or (view.tournament.home if view.tournament else None)
    link = text.to_the_table(text.link(view.guild, channel))
    return f"<#{channel}> · {link}" if channel else link


def no_dm_hint(person: Person) -> Message:
    return Message(f"{text.mention(person)}, {_(NO_DM)}", pings=[person])


def turn_ping(view: TableView, table_message: int | None, warning: tuple[float, float] | None) -> Message:
    """`warning` is the seconds left, and the time of day at which they run out."""
    assert view.actor
    words = _(
        "{name}, it's [your turn]({link}).",
        name=text.mention(view.actor),
        link=text.link(view.guild, view.channel, table_message),
    )
    if view.clock_was_called:
        words += " " + _("The clock has been called, so you have a minute.")
    elif warning and view.clock >= SLOW_CLOCK:
        words += " " + _(
            "You have {time} left, until {when}.", time=text.duration(warning[0]), when=text.moment(warning[1], "f")
        )
    elif warning:
        words += " " + _("You have {time} left.", time=text.duration(warning[0]))
    return Message(words, pings=[view.actor])


def hand_result(view: TableView, hand: HandView, index: int) -> Message:
    record, net = hand.record, hand.record.net(index)
    names = [text.name(person, 16) for person in hand.people]
    amount = chips(abs(net))
    if net > 0:
        own = _("You won **{amount}** in hand #{number}.", amount=amount, number=hand.number)
    else:
        own = (
            _("You lost **{amount}** in hand #{number}.", amount=amount, number=hand.number)
            if net
            else _("You broke even in hand #{number}.", number=hand.number)
        )
    lines = [own, *(f"🏆 {line}" for line in outcome(record, names))]
    lines += board_lines(record)
    lines += [
        _("{name} showed {cards}", name=names[player], cards=text.cards(record.cards(player), record.game.wild))
        for player, holding in enumerate(record.holdings)
        if holding.shown
    ]
    where = f"-# {title(record.rules, record)} · {whereabouts(view)}"
    return Message(f"{text.fitted(lines, text.MESSAGE_LENGTH - text.length(where) - 1)}\n{where}")


def settings_unreadable(names: list[str]) -> str:
    return _(
        "⚠️ **These settings could not be read, so no game can be opened:** {options}. Their defaults are "
        "shown below. Use `/settings set` to give them again: any that you leave out keeps its default.",
        options=_options(names),
    )


def settings_mended(defaulted: list[str]) -> str:
    if not defaulted:
        return _("**The settings are mended.**")
    return _(
        "**The settings are mended.** These could not be read, and now have their defaults: {options}.",
        options=_options(defaulted),
    )


def _options(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
