"""A server's settings, in words."""

from bot import locale
from bot.engine.chips import chips
from bot.engine.games import OFFERED
from bot.engine.rules import Extras
from bot.services.common.servers import ServerSettings
from bot.services.records.rescoring import Rescoring
from bot.ui.message import Button, Message, Style, route
from bot.ui.render import extras_text, points_text, text
from bot.words import N_, _, ngettext, pgettext

_COUNTED = {
    "all": N_("**Tournaments that count** anybody's"),
    "organisers": N_("**Tournaments that count** only those set up by Manage Server or the host role"),
}


def settings_text(settings: ServerSettings) -> str:
    top_up = f"to {chips(settings.topup_to)} when below {chips(settings.topup_below)}, once a day"
    betting = f"{settings.betting}, where the game has it" if settings.betting else "each game's own"
    usual = Extras(settings.muck, settings.straddle, settings.run_twice)
    return "\n".join(
        [
            f"**Starting bankroll** {chips(settings.bankroll)}",
            f"**Top-up** {top_up if settings.topup_below else 'off'}",
            f"**Default game** {OFFERED[settings.game].name}",
            f"**Default betting** {betting}",
            f"**Default stakes** {settings.stakes}",
            f"**Default clock** {text.duration(settings.clock) if settings.clock else 'off'}",
            f"**Default options** {', '.join(extras_text.names(usual)) or 'none'}",
            f"**Cap** {text.count(settings.cap, 'bet') if settings.cap else 'none'}",
            f"**Cap lifts for two players** {'yes' if settings.cap_lifts else 'no'}",
            f"**Short all-in** {settings.short_all_in}",
            f"**Channels** {' '.join(f'<#{channel}>' for channel in settings.channels) or 'all'}",
            f"**Host role** {f'<@&{settings.host_role}>' if settings.host_role else 'none: anybody may host'}",
            f"**Time zone** {f'`{settings.timezone}`' if settings.timezone else 'not set'}",
            _("**Language** {language}", language=locale.own_name(settings.language)),
            f"**Table pictures** {'on' if settings.pictures else 'off'}",
            _("**Tournament points** {rule}", rule=points_text.rule_words(settings.points_rule)),
            _(_COUNTED[settings.counted]),
            "-# " + _("Open games keep their rules, but points go by the settings as a tournament ends."),
        ]
    )


def rescoring_question(offer: Rescoring) -> Message:
    lines = [
        ngettext(
            "**{season}** has {n} result with points by an earlier rule. Score the season again by today's?",
            "**{season}** has {n} results with points by an earlier rule. Score the season again by today's?",
            len(offer.changed),
            season=text.safe(offer.season.name),
        ),
        "-# "
        + _("That is announced. Otherwise its results keep their points, and only later ones go by today's rule."),
    ]
    if offer.fixed:
        fixed = ngettext(
            "Points that were typed in or read from a file stay, in {n} result.",
            "Points that were typed in or read from a file stay, in {n} results.",
            offer.fixed,
        )
        lines.append(f"-# {fixed}")
    again = Button(pgettext("button", "Score it again"), route("rescore", offer.promise), Style.danger)
    return Message("\n".join(lines), [[again, Button(pgettext("button", "Never mind"), route("dismiss"))]])
