"""`/help`, the bot's hello to a server, and the card on which an admin sets it up."""

from bot import locale
from bot.services.common.servers import ServerSettings
from bot.ui.message import Button, Choice, Menu, Message, Style, route
from bot.ui.render.set_up.menus import OTHER, game_choices
from bot.words import _


def help_message(is_admin: bool) -> Message:
    lines = [
        _("**Poker with your friends, for play chips.**"),
        *_three_ways(),
        _("New to poker? `/rules` shows how to win."),
        "-# " + _("See also `/chips balance`, `/standings`, `/stats`, `/hand`, `/preferences` and `/privacy show`."),
    ]
    return Message("\n".join(lines), [_three_buttons(), [_set_up_button()] if is_admin else []])


def help_by_dm() -> Message:
    return Message(_("Poker is played in a server: use `/help` there to start a game. `/rules` shows how to win."))


def hello() -> Message:
    lines = [
        _("**Hello! I deal poker for you and your friends, for play chips.**"),
        *_three_ways(),
        "-# "
        + _("`/help` brings these buttons to any channel, and `/rules` shows how to win. **Set up** is for an admin."),
    ]
    return Message("\n".join(lines), [_three_buttons(), [_set_up_button()]])


def server_card(settings: ServerSettings, zones: dict[str, str]) -> Message:
    """`zones` are labels by name."""
    lines = [
        _("**Set up this server**"),
        _(
            "Pick the language, the time zone that tournaments start by, and the usual game. "
            "Each is saved as you pick it."
        ),
        _("Then press `/selfcheck`, which tries all that I need of Discord in about a minute."),
        "-# " + _("`/settings set` has the rest, such as the channels for poker and who may host."),
    ]
    choices = [Choice(label, name, name == settings.timezone) for name, label in zones.items()]
    languages = tuple(Choice(locale.own_name(code), code, code == settings.language) for code in locale.CODES)
    rows = [
        [Menu(_("Language"), route("server-language"), languages)],
        [Menu(_("Time zone"), route("server-zone"), (*choices, Choice(_("Somewhere else…"), OTHER)))],
        [Menu(_("Default game"), route("server-game"), game_choices(settings.game))],
    ]
    return Message("\n".join(lines), rows)


def _three_ways() -> list[str]:
    return [
        _("**Play** opens a table where friends come and go."),
        _("**Tournament** goes on until one has all the chips, once or as a weekly league."),
        _("**Practice** deals you in against computers."),
    ]


def _three_buttons() -> list[Button]:
    return [
        Button(_("Play"), route("set-up", "cash"), Style.success),
        Button(_("Tournament"), route("set-up", "tournament"), Style.primary),
        Button(_("Practice"), route("set-up", "practice"), Style.primary),
    ]


def _set_up_button() -> Button:
    return Button(_("Set up"), route("server"))
