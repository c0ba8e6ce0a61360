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
_BETTING = {
    None: N_("**Default betting** each game's own"),
    "limit": N_("**Default betting** limit, where the game has it"),
    "pot-limit": N_("**Default betting** pot-limit, where the game has it"),
    "no-limit": N_("**Default betting** no-limit, where the game has it"),
}
_SHORT_ALL_IN = {"complete": N_("**Short all-in** complete"), "half-bet": N_("**Short all-in** half-bet")}


def settings_text(settings: ServerSettings) -> str:
    top_up = _(
        "**Top-up** to {amount} when below {least}, once a day",
        amount=chips(settings.topup_to),
        least=chips(settings.topup_below),
    )
    clock = _("**Default clock** {time}", time=text.duration(settings.clock))
    options = ", ".join(extras_text.names(Extras(settings.muck, settings.straddle, settings.run_twice)))
    channels = " ".join(f"<#{channel}>" for channel in settings.channels)
    role, zone = settings.host_role, settings.timezone
    return "\n".join(
        [
            _("**Starting bankroll** {amount}", amount=chips(settings.bankroll)),
            top_up if settings.topup_below else _("**Top-up** off"),
            _("**Default game** {game}", game=OFFERED[settings.game].name),
            _(_BETTING[settings.betting]),
            _("**Default stakes** {stakes}", stakes=settings.stakes),
            clock if settings.clock else _("**Default clock** off"),
            _("**Default options** {options}", options=options) if options else _("**Default options** none"),
            ngettext("**Cap** {n} bet", "**Cap** {n} bets", settings.cap) if settings.cap else _("**Cap** none"),
            _("**Cap lifts for two players** yes") if settings.cap_lifts else _("**Cap lifts for two players** no"),
            _(_SHORT_ALL_IN[settings.short_all_in]),
            _("**Channels** {channels}", channels=channels) if channels else _("**Channels** all"),
            _("**Host role** {role}", role=f"<@&{role}>") if role else _("**Host role** none: anybody may host"),
            _("**Time zone** `{zone}`", zone=zone) if zone else _("**Time zone** not set"),
            _("**Language** {language}", language=locale.own_name(settings.language)),
            _("**Table pictures** on") if settings.pictures else _("**Table pictures** off"),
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
