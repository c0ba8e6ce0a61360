"""Short messages for one player, which hold no hidden card."""

from bot.engine.chips import chips
from bot.game.table.state import SLOW_CLOCK
from bot.history.story import outcome, title
from bot.services.common.people import Person
from bot.services.views.table import HandView, TableView
from bot.ui.message import Message
from bot.ui.render import text
from bot.ui.render.table_text import board_lines

NO_DM = "I couldn't DM you. Press **My cards** on the table to see your cards."


def greeting(guild: int, channel: int) -> Message:
    return Message(
        f"Hello! When you are dealt in at [the poker game]({text.link(guild, channel)}) in <#{channel}>, "
        "your cards will come here, without a sound. `/preferences dms:False` in the server turns that off."
    )


def whereabouts(view: TableView) -> str:
    """For a DM, which may be about any of a player's tables. One that awaits its thread goes by its lobby."""
    channel = view.channel or (view.tournament.home if view.tournament else None)
    link = f"[Go to the table]({text.link(view.guild, channel)})"
    return f"<#{channel}> · {link}" if channel else link


def no_dm_hint(person: Person) -> Message:
    return Message(f"{text.mention(person)}, {NO_DM}", pings=[person])


def turn_ping(view: TableView, table_message: int | None, warning: tuple[float, float] | None) -> Message:
    """`warning` is the seconds left, and the time of day at which they run out."""
    assert view.actor
    words = f"{text.mention(view.actor)}, it's [your turn]({text.link(view.guild, view.channel, table_message)})."
    if view.clock_was_called:
        words += " The clock has been called, so you have a minute."
    elif warning:
        left, deadline = warning
        until = f", until {text.moment(deadline, 'f')}" if view.clock >= SLOW_CLOCK else ""
        words += f" You have {text.duration(left)} left{until}."
    return Message(words, pings=[view.actor])


def hand_result(view: TableView, hand: HandView, index: int) -> Message:
    record, net = hand.record, hand.record.net(index)
    names = [text.name(person, 16) for person in hand.people]
    own = f"You {'won' if net > 0 else 'lost'} **{chips(abs(net))}**" if net else "You broke even"
    lines = [f"{own} in hand #{hand.number}.", *(f"🏆 {line}" for line in outcome(record, names))]
    lines += board_lines(record)
    lines += [
        f"{names[player]} showed {text.cards(record.cards(player), record.game.wild)}"
        for player, holding in enumerate(record.holdings)
        if holding.shown
    ]
    where = f"-# {title(record.rules, record)} · {whereabouts(view)}"
    return Message(f"{text.fitted(lines, text.MESSAGE_LENGTH - text.length(where) - 1)}\n{where}")


def settings_unreadable(names: list[str]) -> str:
    return (
        f"⚠️ **These settings could not be read, so no game can be opened:** {_options(names)}. Their defaults are "
        "shown below. Use `/settings set` to give them again: any that you leave out keeps its default."
    )


def settings_mended(defaulted: list[str]) -> str:
    if not defaulted:
        return "**The settings are mended.**"
    return f"**The settings are mended.** These could not be read, and now have their defaults: {_options(defaulted)}."


def _options(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
