"""A player's own preferences and data."""

from typing import Any

from discord import app_commands

from bot import locale
from bot.engine.chips import chips
from bot.services.accounts import privacy
from bot.services.common.people import Person, Ping
from bot.ui.message import Attachment, Message, confirmation, route
from bot.ui.render import text
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import EXPORT_COST, POST_COST
from bot.words import N_, _, number
from cogs.base import Cog, answered, pressed
from cogs.options import LANGUAGE_CHOICES

PINGS: dict[Ping, str] = {"later": "after 10 seconds", "now": "at once", "never": "never"}
_STORED = (
    N_("Your Discord id, your last known name, the id of our DM channel, and your `/preferences`."),
    N_("Your play chips, and every change to your bankroll."),
    N_("The hands that you were dealt, with your cards and moves, and your results and tournament places."),
    N_("Results that an admin added or imported for you, and any other name that you had in an imported file."),
    N_("If you are banned, your Discord id and the ban's end. Being forgotten does not delete those."),
)


def _statement() -> list[str]:
    return [
        _("**What this bot stores about you, in this server**"),
        *(f"- {_(item)}" for item in _STORED),
        "",
        _(
            "It does not read what you write in chat. Other members see your results and stats, but never a card "
            "that you did not show. Admins can read your chip history. Whoever hosts the bot can read its "
            "database and backups."
        ),
        _(
            "`/privacy export` sends you a copy. `/privacy forget` deletes your id and names. So that nobody "
            "gets free chips that way, the bot keeps a keyed hash of your id for {TRACE_DAYS} days, with the "
            "bankroll that you left (at most the starting one) and any wait for a top-up. You get those if you "
            "come back. Then they are deleted too.",
            TRACE_DAYS=privacy.TRACE_DAYS,
        ),
        privacy.in_backups(),
    ]


class Personal(Cog):
    group = app_commands.Group(name="privacy", description="Your data", guild_only=True)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ping=[app_commands.Choice(name=name, value=value) for value, name in PINGS.items()])
    @app_commands.choices(language=[app_commands.Choice(name="the server's", value="server"), *LANGUAGE_CHOICES])
    @answered
    async def preferences(
        self, reply: Reply, dms: bool | None = None, ping: str | None = None, language: str | None = None
    ) -> None:
        """Choose how you get your cards, when you are pinged, and your language.

        Args:
            dms: Whether your cards come by DM (My cards always works)
            ping: When to mention you on your turn
            language: The language of your DMs, and of answers that only you see
        """
        member, people = reply.member, self.context.people
        changes: dict[str, Any] = {
            name: value for name, value in {"dms": dms, "ping": ping}.items() if value is not None
        }
        if language:
            changes["language"] = None if language == "server" else language
        if changes:
            person = await people.update((await people.note(member)).id, **changes)
            self.display.refresh_panels(member.guild)
        else:
            person = await people.find(member) or Person(0, member.guild, member.user, member.name)
        with self.for_asker(reply):  # Whose language may just have changed.
            await reply.tell(_preferences(person))

    @group.command()
    @answered
    async def show(self, reply: Reply) -> None:
        """See what is stored about you."""
        for page in text.packed(_statement()):
            await reply.tell(page)

    @group.command()
    @answered
    async def export(self, reply: Reply) -> None:
        """Get a copy of what is stored about you."""
        self.charge(reply, EXPORT_COST)
        data, hands = await privacy.export(self.context, reply.member)
        files = [Attachment("me.json", data.encode())]
        if hands:
            files.append(Attachment("my-hands.phhs", hands.encode()))
        note = _(
            "Your data, with up to {number} of your newest hands. `/hand` finds older ones.",
            number=number(privacy.EXPORTED_HANDS),
        )
        failed = _("Discord refused the upload, so I couldn't send your data. Try later, or in another channel.")
        await reply.tell(Message(note, files=files, secret=True, text_without_files=failed))

    @group.command()
    @answered
    async def forget(self, reply: Reply) -> None:
        """Delete your id and name from this server's records."""
        farewell = await privacy.ask_to_forget(self.context, reply.member)
        await reply.tell(confirmation(_forget_question(farewell), route("forget", farewell.promise)))

    @pressed("forget")
    async def confirm_forget(self, reply: Reply, promised: str) -> None:
        self.charge(reply, POST_COST)
        await privacy.forget(self.context, reply.member, promised)
        await self.directory.refresh_names(reply.member.guild)
        await reply.show(
            "\n".join(
                [
                    _("You are forgotten in this server. If you play again, your results start afresh."),
                    privacy.in_backups(),
                ]
            )
        )


def _preferences(person: Person) -> str:
    pings = {
        "later": _("Turn ping: **after 10 seconds**, or near the end of your clock if you have just been playing."),
        "now": _("Turn ping: **at once**."),
        "never": _("Turn ping: **never**."),
    }
    own = person.language and _("Language: **{language}**.", language=locale.own_name(person.language))
    dms = _("Cards by DM: **on**.") if person.dms else _("Cards by DM: **off**.")
    return " ".join([dms, pings[person.ping], own or _("Language: **the server's**.")])


def _forget_question(farewell: privacy.Farewell) -> str:
    question = _("Forget you in this server? Your id and name are deleted, and your results stay under no name.")
    if farewell.kept is None:
        return question
    return f"{question}\n" + _(
        "You give up your {bankroll} chips. For {TRACE_DAYS} days I keep a hash of your id: if you come back "
        "in that time, you start with **{kept}**.",
        bankroll=chips(farewell.bankroll),
        TRACE_DAYS=privacy.TRACE_DAYS,
        kept=chips(farewell.kept),
    )
