"""One self-check: the steps that its admin presses through, and its end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.game.durations import MINUTE
from bot.storage.database import Database
from bot.ui.message import Attachment, Button, Choice, Menu, Message, Style, route
from bot.ui.pictures.painter import paint
from bot.ui.pictures.sample import sample_picture
from bot.ui.selfcheck.findings import DEFERRED, Findings, Result, Step, Unexpected, expect
from bot.ui.selfcheck.probes import Probes
from bot.ui.selfcheck.report import advice_text, report_text
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.ui.transport.reply import Reply
from bot.words import ENGLISH, N_, _, pgettext, speaking

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3 * MINUTE
LATE_SECONDS = 4  # Past Discord's 3.

BEGIN = N_("**Self-check, 1 of 4.** Press the button.")
WATCH = N_("**Self-check, 2 of 4.** Watch the picture as you pick from the menu.")
DID_IT_BLINK = N_("**Self-check, 3 of 4.** Did the picture blink or blur as it changed?")
OPEN_THE_BOX = N_("**Self-check, 4 of 4.** Type anything in the box. The report comes {seconds} seconds later.")
_BLINKING = {"steady": (Result.OK, ""), "blinked": (Result.WARNING, "it blinked")}


class Check:
    def __init__(self, api: Api, db: Database, command: Reply, forget: Callable[[], object]) -> None:
        self.admin = command.interaction.user.id
        self._api, self._command, self._forget = api, command, forget
        self._findings = Findings(api.scheduler)
        self._probes = Probes(api, db, command.interaction, self._findings)
        self._awaited = Step.CLICK  # The first of the steps that wait for the admin.
        self._idle = asyncio.Condition()
        self._editing = asyncio.Lock()  # Or the channel edit could land after a quick click, and undo it.
        self._busy = 0
        self._over = False
        self._timer = api.scheduler.later(PATIENCE_SECONDS, self._give_up)

    async def begin(self) -> None:
        await self._work(self._begin())

    async def pressed(self, reply: Reply, button: str) -> None:
        """A button that is doubled or out of date does nothing."""
        if self._over:
            return
        match self._awaited, button:
            case Step.CLICK, "begin":
                self._awaited = Step.MENU
                await self._work(self._offer_menu(reply))
            case Step.MENU, "change":
                self._awaited = Step.BLINK
                await self._work(self._change_picture(reply))
            case Step.BLINK, "steady" | "blinked":
                self._awaited = Step.MODAL
                self._findings.note(Step.BLINK, *_BLINKING[button])
                await self._work(self._edit_privately(reply))
            case Step.MODAL, "box":
                await self._work(self._open_box(reply))
            case Step.MODAL, "typed":
                self._awaited = Step.LATE
                await self._work(self._read_box(reply))

    async def _work(self, steps: Awaitable[bool]) -> None:
        """`steps` says whether the admin has been given a way to go on."""
        self._busy += 1
        try:
            goes_on = await steps
        finally:
            async with self._idle:
                self._busy -= 1
                self._idle.notify_all()
        if not goes_on:
            await self._finish(self._command)

    async def _begin(self) -> bool:
        reply = self._command
        self._probes.look_at_clock()
        first = Message(
            _(BEGIN), [[self._button(pgettext("button", "Begin"), "begin", Style.primary)]], [await _picture(1)]
        )
        second = await _picture(2)
        with self._findings.trying(Step.ANSWER):
            posted = await reply.post(first)
            _expect_answered(reply, posted)
        posted = posted or await reply.post(replace(first, files=()))
        if posted:
            self._probes.undo_at_end(reply.interaction.delete_original_response)
            async with self._editing:
                with self._findings.trying(Step.EDIT):
                    await self._api.budget.turn(Urgency.TABLE)
                    await self._api.edit(reply.channel, posted, replace(first, files=[second]))
        await self._probes.run(second)
        return bool(posted)

    async def _offer_menu(self, reply: Reply) -> bool:
        """Like the menu of cards to throw, it may be left empty."""
        menu = Menu(
            pgettext("menu", "Pick here"),
            self._route("change"),
            (Choice(pgettext("menu", "Change the picture"), "change"),),
            least=0,
        )
        async with self._editing:
            with self._findings.trying(Step.CLICK):
                _expect_answered(reply, await reply.update(Message(_(WATCH), [[menu]], files=None)))
        if not self._findings.passed(Step.CLICK):
            return reply.interaction.response.is_done() and await self._skip_the_question(reply)
        if reply.interaction.message and reply.interaction.message.attachments:
            with self._findings.trying(Step.CLICK_KEEP):
                expect((await reply.interaction.original_response()).attachments, "has no file")
        return True

    async def _change_picture(self, reply: Reply) -> bool:
        with self._findings.trying(Step.MENU):
            expect(reply.values == ["change"], "came back empty")
        answers = [
            self._button(pgettext("button", "It was steady"), "steady"),
            self._button(pgettext("button", "It blinked"), "blinked"),
        ]
        picture = await _picture(3)
        with self._findings.trying(Step.CLICK_REPLACE):
            _expect_answered(reply, await reply.update(Message(_(DID_IT_BLINK), [answers], [picture])))
            _expect_files(await reply.interaction.original_response(), [picture.name])
        asked = reply.interaction.response.type is discord.InteractionResponseType.message_update
        return asked or await self._skip_the_question(reply)

    async def _skip_the_question(self, reply: Reply) -> bool:
        self._awaited = Step.MODAL  # With no new picture, there is nothing to ask.
        return await self._edit_privately(reply)

    async def _edit_privately(self, reply: Reply) -> bool:
        first, second = await _picture(1), await _picture(2)
        trying = Message(_("Trying private edits…"), files=[first])
        with self._findings.trying(Step.PRIVATE):
            shown = await reply.show(trying)
            _expect_answered(reply, shown)
        if not shown:
            return False
        self._probes.undo_at_end(reply.interaction.delete_original_response)
        last = Message(
            _(OPEN_THE_BOX, seconds=LATE_SECONDS),
            [[self._button(pgettext("button", "Open the box"), "box", Style.primary)]],
        )
        if self._findings.passed(Step.PRIVATE):
            await self._edit(Step.KEEP, reply, replace(trying, files=None), [first.name])
            await self._edit(Step.REPLACE, reply, replace(trying, files=[second]), [second.name])
        return await self._edit(Step.DROP, reply, last, [])

    async def _edit(self, step: Step, reply: Reply, message: Message, files: list[str]) -> bool:
        with self._findings.trying(step):
            shown = await reply.show(message)
            _expect_answered(reply, shown)
            _expect_files(_sent(reply), files)
        return shown

    async def _open_box(self, reply: Reply) -> bool:
        with self._findings.trying(Step.MODAL):
            await reply.ask(
                pgettext("form", "Self-check"),
                pgettext("form", "Type anything"),
                pgettext("form", "hello"),
                self._route("typed"),
            )
            _expect_answered(reply, reply.interaction.response.type is discord.InteractionResponseType.modal)
        return self._findings.passed(Step.MODAL)

    async def _read_box(self, reply: Reply) -> bool:
        if not reply.values:
            self._findings.note(Step.MODAL, Result.FAILED, "came back empty")
        self._timer.cancel()
        self._timer = self._api.scheduler.later(LATE_SECONDS, lambda: self._answer_late(reply))
        await reply.acknowledge()
        return True

    async def _answer_late(self, reply: Reply) -> None:
        reply.start_afresh()
        with self._findings.trying(Step.LATE):
            _expect_answered(reply, await reply.show(_("Cleaning up…")))
            if not _sent(reply).flags.ephemeral:
                self._probes.undo_at_end(_sent(reply).delete)
                raise Unexpected("it was public")
        await self._finish(reply if self._findings.passed(Step.LATE) else self._command)

    async def _give_up(self) -> None:
        self._findings.note(self._awaited, Result.NOT_RUN, "nobody answered")
        await self._finish(self._command)

    async def _finish(self, reply: Reply) -> None:
        if self._over:
            return
        self._over = True
        self._timer.cancel()
        async with self._idle:  # Steps under way may yet make something to clean up.
            await self._idle.wait_for(lambda: not self._busy)
        await self._probes.clean_up()
        self._forget()
        with speaking(ENGLISH):
            report, advice = report_text(self._findings), advice_text(self._findings)
        log.info("%s\n%s", report, advice)  # Discord may be what is failing.
        await reply.show(report)
        if advice:
            await reply.tell(f"**What to do**\n{advice}")

    def _route(self, button: str) -> str:
        return route("selfcheck", self._command.interaction.id, button)

    def _button(self, label: str, button: str, style: Style = Style.secondary) -> Button:
        return Button(label, self._route(button), style)


async def _picture(number: int) -> Attachment:
    return Attachment(
        f"{number}.png", await paint(lambda: sample_picture(number)), _("Trial picture {number}", number=number)
    )


def _expect_answered(reply: Reply, answered: object) -> None:
    """A Reply raises nothing, and may hide a refused upload by sending the text alone."""
    if failure := reply.failure:
        reply.failure = None
        raise failure
    expect(answered, DEFERRED)


def _expect_files(message: discord.Message, names: list[str]) -> None:
    held = [each.filename for each in message.attachments]
    expect(held == names, f"has {', '.join(held) or 'no file'}")


def _sent(reply: Reply) -> discord.Message:
    if not isinstance(reply.sent, discord.Message):
        raise Unexpected("no message came back")
    return reply.sent
